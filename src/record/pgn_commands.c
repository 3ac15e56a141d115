#include "record/pgn_commands.h"

#include <math.h>
#include <string.h>

#include "base/parse.h"
#include "record/properties.h"

/* `command` is what stands between "[%" and "]". */
static bool read_command(const char *command, TreeNode *move)
{
    const char *value = command + strcspn(command, " ");
    value += strspn(value, " ");
    double score = 0;
    if (strncmp(command, "eval ", 5) == 0 &&
        parse_decimal(value, -RECORD_SCORE_MAX, RECORD_SCORE_MAX, &score)) {
        move->scored = true;
        move->score = game_score_for(move->colour, score);
        return true;
    }
    return (strncmp(command, "clk ", 4) == 0 && notation_parse_duration(value, &move->left_s)) ||
           (strncmp(command, "emt ", 4) == 0 && notation_parse_duration(value, &move->used_s));
}

void pgn_commands_take(Text *comment, TreeNode *move)
{
    if (comment->length == 0) {
        return;
    }
    char *to = comment->bytes;
    for (const char *from = to; *from != '\0';) {
        char command[48] = {0};
        for (size_t i = 0; strncmp(from, "[%", 2) == 0 && i + 1 < sizeof command &&
                           strchr("]", from[2 + i]) == NULL;
             i++) {
            command[i] = from[2 + i];
        }
        const size_t length = strlen(command);
        if (length > 0 && from[2 + length] == ']' && read_command(command, move)) {
            from += length + 3;
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
    comment->length = (size_t)(to - comment->bytes);
}

static void append_time(Text *out, const char *name, double seconds)
{
    const double rounded = round(seconds * 1000) / 1000;
    text_printf(out, "[%%%s %.0f:%02.0f:%s", name, floor(rounded / 3600),
                floor(fmod(rounded, 3600) / 60), fmod(rounded, 60) < 10 ? "0" : "");
    properties_append_number(out, fmod(rounded, 60));
    text_append(out, "] ");
}

void pgn_commands_append(Text *out, const TreeNode *move)
{
    if (move->left_s >= 0) {
        append_time(out, "clk", move->left_s);
    } else if (move->used_s >= 0) {
        append_time(out, "emt", move->used_s);
    }
    if (move->scored) {
        text_append(out, "[%eval ");
        properties_append_number(out, game_score_for(move->colour, move->score));
        text_append(out, "] ");
    }
}
