#include "record/game_source.h"

#include "platform/console.h"

/* The first byte is enough to tell text from WTHOR, so a pipe is not kept waiting for a whole
 * header. */
void game_source_start(GameSource *source, FILE *file, const char *path, const Assumed *assumed)
{
    uint8_t header[WTHOR_HEADER_BYTES];
    console_use_binary(file);
    size_t length = fread(header, 1, 1, file);
    if (length == 1 && wthor_may_start_with(header[0])) {
        length += fread(header + 1, 1, sizeof header - 1, file);
    }
    source->is_wthor = length == sizeof header && wthor_recognise(header);
    if (source->is_wthor) {
        source->wthor = wthor_start(file, header, path);
    } else {
        source->text = text_games_start(
            line_reader_start_after(file, header, length, &assumed->encoding), assumed);
    }
}

void game_source_start_in(GameSource *source, const char *text, const Assumed *assumed)
{
    text_append(&source->typed, text);
    source->text = text_games_start(
        line_reader_start_in(text_string(&source->typed), &assumed->encoding), assumed);
}

void game_source_release(GameSource *source)
{
    wthor_release(&source->wthor);
    text_games_release(&source->text);
    text_release(&source->typed);
}

ReadStatus game_source_next(GameSource *source, Game *game, Problem *problem, Error *error)
{
    return source->is_wthor ? wthor_next(&source->wthor, game, error)
                            : text_games_next(&source->text, game, problem, error);
}
