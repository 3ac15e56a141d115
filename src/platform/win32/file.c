#include "platform/file.h"

#include <io.h>

#include "base/text.h"
#include "platform/win32/system.h"

enum { CHUNK_BYTES = 1 << 24, PATH_BYTES = 4096 };

/* These return ERROR_SUCCESS or the system's code. */
static DWORD write_all(HANDLE file, const char *bytes, size_t length)
{
    while (length > 0) {
        DWORD written = 0;
        if (!WriteFile(file, bytes, length < CHUNK_BYTES ? (DWORD)length : CHUNK_BYTES, &written,
                       NULL)) {
            return GetLastError();
        }
        bytes += written;
        length -= written;
    }
    return ERROR_SUCCESS;
}

/* ReplaceFile() keeps the old file's permissions, but needs there to be one. */
static DWORD put_in_place(const char *name, const char *path, bool exists)
{
    const BOOL placed = exists ? ReplaceFileA(path, name, NULL, 0, NULL, NULL)
                               : MoveFileExA(name, path, MOVEFILE_REPLACE_EXISTING);
    return placed ? ERROR_SUCCESS : GetLastError();
}

/* Keeps the file's other names. It grows first, so that a full disk changes none of its bytes. */
static DWORD overwrite(const char *path, const char *bytes, size_t length)
{
    HANDLE file = CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError();
    }
    const LARGE_INTEGER start = {.QuadPart = 0};
    const LARGE_INTEGER end = {.QuadPart = (LONGLONG)length};
    DWORD failure = SetFilePointerEx(file, end, NULL, FILE_BEGIN) && SetEndOfFile(file) &&
                            SetFilePointerEx(file, start, NULL, FILE_BEGIN)
                        ? write_all(file, bytes, length)
                        : GetLastError();
    failure = failure == ERROR_SUCCESS && !FlushFileBuffers(file) ? GetLastError() : failure;
    CloseHandle(file);
    return failure;
}

/* `link_count` is 0 for a new file. */
static DWORD write_and_rename(const char *path, DWORD link_count, const char *bytes, size_t length)
{
    Text name = {0};
    text_printf(&name, "%s.%lu.tmp", path, GetCurrentThreadId());
    HANDLE file = CreateFileA(text_string(&name), GENERIC_WRITE, 0, NULL, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    DWORD failure = file == INVALID_HANDLE_VALUE ? GetLastError() : write_all(file, bytes, length);
    if (file != INVALID_HANDLE_VALUE) {
        failure = failure == ERROR_SUCCESS && !FlushFileBuffers(file) ? GetLastError() : failure;
        CloseHandle(file);
        const bool overwrites = failure == ERROR_SUCCESS && link_count > 1;
        if (failure == ERROR_SUCCESS) {
            failure = overwrites ? overwrite(path, bytes, length)
                                 : put_in_place(text_string(&name), path, link_count == 1);
        }

        /* After a failed overwrite, or these two faults, the new file may be all there is. */
        if ((overwrites ? failure == ERROR_SUCCESS : failure != ERROR_SUCCESS) &&
            failure != ERROR_UNABLE_TO_MOVE_REPLACEMENT &&
            failure != ERROR_UNABLE_TO_MOVE_REPLACEMENT_2) {
            DeleteFileA(text_string(&name));
        }
    }
    text_release(&name);
    return failure;
}

static DWORD replace(const char *path, const char *bytes, size_t length)
{
    HANDLE old = CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                             OPEN_EXISTING, 0, NULL);
    if (old == INVALID_HANDLE_VALUE) {
        const DWORD failure = GetLastError();
        return failure == ERROR_FILE_NOT_FOUND ? write_and_rename(path, 0, bytes, length) : failure;
    }
    if (GetFileType(old) != FILE_TYPE_DISK) {
        const DWORD failure = write_all(old, bytes, length);
        CloseHandle(old);
        return failure;
    }
    char target[PATH_BYTES];
    const DWORD found = GetFinalPathNameByHandleA(old, target, sizeof target, 0);
    BY_HANDLE_FILE_INFORMATION details;
    const bool linked = GetFileInformationByHandle(old, &details) && details.nNumberOfLinks > 1;
    CloseHandle(old);
    return write_and_rename(found > 0 && found < sizeof target ? target : path,
                            linked ? details.nNumberOfLinks : 1, bytes, length);
}

bool file_replace(const char *path, const char *bytes, size_t length, Error *error)
{
    const DWORD failure = replace(path, bytes, length);
    if (failure != ERROR_SUCCESS) {
        system_explain(failure, "cannot write ", path, error);
    }
    return failure == ERROR_SUCCESS;
}

static bool identify(HANDLE file, BY_HANDLE_FILE_INFORMATION *out)
{
    return file != INVALID_HANDLE_VALUE && GetFileType(file) == FILE_TYPE_DISK &&
           GetFileInformationByHandle(file, out);
}

static bool identify_path(const char *path, BY_HANDLE_FILE_INFORMATION *out)
{
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, 0, NULL);
    const bool found = identify(file, out);
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
    }
    return found;
}

bool file_has_content(const char *path)
{
    BY_HANDLE_FILE_INFORMATION details;
    return identify_path(path, &details) && (details.nFileSizeHigh | details.nFileSizeLow) != 0;
}

bool file_keep_copy(const char *path, Text *name, Error *error)
{
    if (!file_has_content(path)) {
        return true;
    }
    DWORD failure = (GetFileAttributesA(path) & FILE_ATTRIBUTE_READONLY) != 0 ? ERROR_ACCESS_DENIED
                                                                              : ERROR_FILE_EXISTS;
    for (int number = 1; number <= FILE_COPIES_MAX && failure == ERROR_FILE_EXISTS; number++) {
        text_clear(name);
        text_printf(name, "%s.%d", path, number);
        failure = CopyFileA(path, text_string(name), TRUE) ? ERROR_SUCCESS : GetLastError();
    }
    if (failure != ERROR_SUCCESS) {
        system_explain(failure, "cannot keep a copy of ", path, error);
    }
    return failure == ERROR_SUCCESS;
}

static bool is_one_file(const BY_HANDLE_FILE_INFORMATION *a, const BY_HANDLE_FILE_INFORMATION *b)
{
    return a->dwVolumeSerialNumber == b->dwVolumeSerialNumber &&
           a->nFileIndexHigh == b->nFileIndexHigh && a->nFileIndexLow == b->nFileIndexLow;
}

static bool spell_out(const char *path, char full[PATH_BYTES])
{
    const DWORD length = GetFullPathNameA(path, PATH_BYTES, full, NULL);
    return length > 0 && length < PATH_BYTES;
}

bool file_is_same(const char *path, const char *other)
{
    if (GetFileAttributesA(path) == INVALID_FILE_ATTRIBUTES) {
        char full[2][PATH_BYTES];
        return spell_out(path, full[0]) && spell_out(other, full[1]) &&
               lstrcmpiA(full[0], full[1]) == 0;
    }
    BY_HANDLE_FILE_INFORMATION a;
    BY_HANDLE_FILE_INFORMATION b;
    return identify_path(path, &a) && identify_path(other, &b) && is_one_file(&a, &b);
}

bool file_is_stream(const char *path, FILE *stream)
{
    BY_HANDLE_FILE_INFORMATION a;
    BY_HANDLE_FILE_INFORMATION b;
    return identify_path(path, &a) && identify((HANDLE)_get_osfhandle(_fileno(stream)), &b) &&
           is_one_file(&a, &b);
}

/* Windows has no such signal. */
void file_survive_size_limit(void)
{
}
