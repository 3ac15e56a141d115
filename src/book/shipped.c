#include "book/shipped.h"

#include "book/formats/native.h"

Book book_shipped(void)
{
    size_t length = 0;
    const void *const bytes = book_shipped_bytes(&length);
    return native_view(bytes, length);
}
