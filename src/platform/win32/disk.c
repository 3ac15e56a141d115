#include "platform/disk.h"

#include <fcntl.h>
#include <io.h>

#include "platform/file.h"
#include "platform/win32/system.h"

enum { CHUNK_BYTES = 1 << 24 };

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

/* Writes in place, which keeps the file's hard links. The file grows first, so that a full disk
 * changes none of its bytes. */
static DWORD overwrite(const char *path, const char *bytes, size_t length)
{
    HANDLE file = CreateFileA(path, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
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

static Text temporary_name(const char *path)
{
    Text name = {0};
    text_printf(&name, "%s.%lu.tmp", path, GetCurrentThreadId());
    return name;
}

/* `link_count` is 0 for a new file. */
static DWORD write_and_rename(const char *path, DWORD link_count, const char *bytes, size_t length)
{
    Text name = temporary_name(path);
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
    HANDLE old = CreateFileA(path, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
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

static bool explain(DWORD failure, const char *path, Error *error)
{
    if (failure != ERROR_SUCCESS) {
        system_explain(failure, "cannot write ", path, error);
    }
    return failure == ERROR_SUCCESS;
}

bool disk_check(const char *path, Error *error)
{
    if (file_is_special(path)) {
        return true;
    }
    Text name = temporary_name(path);
    HANDLE file = CreateFileA(text_string(&name), GENERIC_WRITE, 0, NULL, CREATE_NEW,
                              FILE_FLAG_DELETE_ON_CLOSE, NULL);
    const DWORD failure = file == INVALID_HANDLE_VALUE ? GetLastError() : ERROR_SUCCESS;
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
    }
    text_release(&name);
    return explain(failure, path, error);
}

bool disk_replace(const char *path, const char *bytes, size_t length, Error *error)
{
    return explain(replace(path, bytes, length), path, error);
}

bool disk_keep_copy(const char *path, Text *name, Error *error)
{
    if (!file_has_content(path)) {
        return true;
    }
    DWORD failure = (GetFileAttributesA(path) & FILE_ATTRIBUTE_READONLY) != 0 ? ERROR_ACCESS_DENIED
                                                                              : ERROR_FILE_EXISTS;
    for (int number = 1; number <= DISK_COPIES_MAX && failure == ERROR_FILE_EXISTS; number++) {
        text_clear(name);
        text_printf(name, "%s.%d", path, number);
        failure = CopyFileA(path, text_string(name), TRUE) ? ERROR_SUCCESS : GetLastError();
    }
    if (failure != ERROR_SUCCESS) {
        system_explain(failure, "cannot keep a copy of ", path, error);
    }
    return failure == ERROR_SUCCESS;
}

void disk_remove(const char *path)
{
    HANDLE file =
        CreateFileA(path, DELETE, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
    }
}

/* fopen() would not let the file be replaced while it is open. */
FILE *disk_open(const char *path, Error *error)
{
    HANDLE handle = CreateFileA(path, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_ALWAYS, 0, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        (void)explain(GetLastError(), path, error);
        return NULL;
    }
    const int number = _open_osfhandle((intptr_t)handle, _O_APPEND);
    FILE *const file = number >= 0 ? _fdopen(number, "ab") : NULL;
    if (file == NULL) {
        (void)(number >= 0 ? _close(number) : CloseHandle(handle));
        (void)explain(ERROR_TOO_MANY_OPEN_FILES, path, error);
    }
    return file;
}

bool disk_cut(FILE *file, const char *path, uint64_t length)
{
    (void)path;
    return _chsize_s(_fileno(file), (long long)length) == 0;
}

DiskLocking disk_try_lock(FILE *file, DiskLock lock)
{
    /* Windows bars readers from locked bytes, so this locks one far past the end of any file. */
    OVERLAPPED place = {.OffsetHigh = INT32_MAX};
    HANDLE handle = system_handle(file);
    const DWORD flags =
        LOCKFILE_FAIL_IMMEDIATELY | (lock == DISK_LOCK_ALONE ? LOCKFILE_EXCLUSIVE_LOCK : 0);
    (void)UnlockFileEx(handle, 0, 1, 0, &place);
    if (lock == DISK_UNLOCK || LockFileEx(handle, flags, 0, 1, 0, &place)) {
        return DISK_LOCKED;
    }
    return GetLastError() == ERROR_LOCK_VIOLATION ? DISK_BUSY : DISK_HAS_NO_LOCKS;
}
