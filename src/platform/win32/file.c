#include "platform/file.h"

#include "platform/win32/system.h"

bool file_exists(const char *path)
{
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

bool file_is_folder(const char *path)
{
    const DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

bool file_list_folder(const char *path, FileFound *found, void *context, Error *error)
{
    Text pattern = {0};
    text_printf(&pattern, "%s/*", path);
    WIN32_FIND_DATAA entry;
    HANDLE search = FindFirstFileA(text_string(&pattern), &entry);
    const DWORD failure = GetLastError();
    text_release(&pattern);
    if (search == INVALID_HANDLE_VALUE) {
        system_explain(failure, "cannot open ", path, error);
        return false;
    }
    do {
        const bool is_folder = (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
        const bool is_link = (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                             IsReparseTagNameSurrogate(entry.dwReserved0);
        if (!is_folder || !is_link) {
            found(entry.cFileName, is_folder, context);
        }
    } while (FindNextFileA(search, &entry));
    FindClose(search);
    return true;
}

static bool identify(HANDLE file, BY_HANDLE_FILE_INFORMATION *out)
{
    return file != INVALID_HANDLE_VALUE && GetFileType(file) == FILE_TYPE_DISK &&
           GetFileInformationByHandle(file, out);
}

static bool identify_path(const char *path, BY_HANDLE_FILE_INFORMATION *out)
{
    HANDLE file = CreateFileA(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    const bool found = identify(file, out);
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
    }
    return found;
}

bool file_is_special(const char *path)
{
    HANDLE file = CreateFileA(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    const bool special = file != INVALID_HANDLE_VALUE && GetFileType(file) != FILE_TYPE_DISK;
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
    }
    return special;
}

bool file_has_content(const char *path)
{
    BY_HANDLE_FILE_INFORMATION details;
    return identify_path(path, &details) && (details.nFileSizeHigh | details.nFileSizeLow) != 0;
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
    if (!file_exists(path)) {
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
    return identify_path(path, &a) && identify(system_handle(stream), &b) && is_one_file(&a, &b);
}

bool file_streams_are_same(FILE *stream, FILE *other)
{
    BY_HANDLE_FILE_INFORMATION a;
    BY_HANDLE_FILE_INFORMATION b;
    return identify(system_handle(stream), &a) && identify(system_handle(other), &b) &&
           is_one_file(&a, &b);
}

/* Windows has no such signal. */
void file_survive_size_limit(void)
{
}
