#include "protocol/gtp/commands.h"

#include <string.h>

#include "base/parse.h"
#include "protocol/gtp/handlers.h"

enum { MANY = WORDS_MAX };

static GtpHandler known_command, list_commands, help;

/* Dispatch, help, list_commands and known_command all read this table. */
static const GtpCommand COMMANDS[] = {
    {"protocol_version", "", 0, 0, gtp_protocol_version, "The version of GTP"},
    {"name", "", 0, 0, gtp_name, "The engine's name"},
    {"version", "", 0, 0, gtp_version, "The engine's version"},
    {"known_command", "COMMAND", 1, 1, known_command, "Whether a command exists"},
    {"list_commands", "", 0, 0, list_commands, "The names of all commands"},
    {"help", "[COMMAND]", 0, 1, help, "What the commands do, or one command or option"},
    {"set", "[NAME VALUE]", 0, 2, gtp_set, "Set an option, or list them all"},
    {"get", "NAME", 1, 1, gtp_get, "The value of an option"},
    {"list_games", "", 0, 0, gtp_list_games, "The games that the engine plays"},
    {"set_game", "GAME", 1, 1, gtp_set_game, "Confirm that the game is Othello"},
    {"komi", "NUMBER", 1, 1, gtp_komi, "Accepted and not used"},
    {"quit", "", 0, 0, gtp_quit, "Exit"},

    {"boardsize", "N", 1, 1, gtp_boardsize, "Start a game on an even size from 4 to 24"},
    {"clear_board", "", 0, 0, gtp_clear_board, "Start a new game"},
    {"play", "COLOUR MOVE", 2, 2, gtp_play, "Play a square, or pass"},
    {"play_moves", "TRANSCRIPT", 1, MANY, gtp_play_moves, "Play moves such as f5d6c3"},
    {"undo", "[N]", 0, 1, gtp_undo, "Take back moves"},
    {"setboard", "POSITION", 1, MANY, gtp_setboard, "Set the squares and the side to move"},
    {"handicap", "N [COLOUR]", 1, 2, gtp_handicap, "Give 1 to 4 corners"},
    {"fixed_handicap", "N", 1, 1, gtp_fixed_handicap, "Give Black 1 to 4 corners"},
    {"place_free_handicap", "N", 1, 1, gtp_fixed_handicap, "The same as fixed_handicap"},
    {"set_free_handicap", "SQUARES", 1, MANY, gtp_set_free_handicap, "Give Black these squares"},

    {"state", "", 0, 0, gtp_state, "All that a front end needs to draw the board, as JSON"},
    {"showboard", "", 0, 0, gtp_showboard, "Draw the board"},
    {"getboard", "", 0, 0, gtp_getboard, "The position, as setboard reads it"},
    {"transcript", "", 0, 0, gtp_transcript, "The moves so far"},
    {"legal_moves", "", 0, 0, gtp_legal_moves, "The moves of the side to move"},
    {"status", "", 0, 0, gtp_status, "Whose turn it is, or the result"},
    {"final_score", "", 0, 0, gtp_final_score, "The result on the board"},

    {"tree", "", 0, 0, gtp_tree, "The game's moves and variations, as JSON"},
    {"goto", "ID", 1, 1, gtp_goto, "Put a node of the tree on the board"},
    {"promote", "ID", 1, 1, gtp_promote, "Make the way to a node the main line"},
    {"prune", "ID", 1, 1, gtp_prune, "Delete a node and all below it"},
    {"comment", "[TEXT]", 0, MANY, gtp_comment, "Read or set the comment of the node on the board"},
    {"mark", "[MARK]", 0, 1, gtp_mark, "Read or set its mark, such as ? or !!"},
    {"tag", "[NAME [TEXT]]", 0, MANY, gtp_tag, "Read or set a tag, or give them all as JSON"},
    {"result", "[RESULT]", 0, 1, gtp_result, "Read or state the result of the main line"},
    {"resign", "COLOUR", 1, 1, gtp_resign, "Give the game up"},

    {"load", "FILE [game G] [move N]", 1, 5, gtp_load, "Load a game, up to before move N"},
    {"loadsgf", "FILE [N]", 1, 2, gtp_loadsgf, "The same, for the first game"},
    {"load_text", "TEXT", 1, MANY, gtp_load_text, "Load a game from text in any format"},
    {"save", "FILE", 1, 1, gtp_save, "Save the game as .sgf, .ggf, .pgn, .obf or .txt"},
    {"printsgf", "", 0, 0, gtp_printsgf, "The game as SGF"},
    {"write", "FORMAT", 1, 1, gtp_write, "The game in any format, inside JSON"},

    {"time_settings", "MAIN PERIOD STONES", 3, 3, gtp_time_settings,
     "Sudden death or Canadian overtime"},
    {"kgs-time_settings", "KIND [NUMBERS]", 1, 4, gtp_kgs_time_settings,
     "none, absolute, canadian or byoyomi"},
    {"kata-time_settings", "KIND [NUMBERS]", 1, 5, gtp_kata_time_settings,
     "The same, fischer or fischer-capped"},
    {"kata-list_time_settings", "", 0, 0, gtp_kata_list_time_settings,
     "The kinds that kata-time_settings takes"},
    {"time_left", "COLOUR SECONDS STONES", 3, 3, gtp_time_left, "Correct a clock"},
    {"get_clock", "COLOUR", 1, 1, gtp_get_clock, "A clock, as time_left takes it"},

    {"genmove", "COLOUR", 1, 1, gtp_genmove, "Choose a move and play it"},
    {"reg_genmove", "COLOUR", 1, 1, gtp_reg_genmove, "Choose a move without playing it"},
    {"last_search", "", 0, 0, gtp_last_search, "The move just chosen, as a line of hint"},
    {"hint", "[N] [MOVE...]", 0, MANY, gtp_hint, "Score the best N moves, or all"},
    {"analyze", "[CENTISECONDS [N]] [MOVE...]", 0, MANY, gtp_analyze,
     "Stream hints until the next line"},
    {"solve", "[SECONDS]", 0, 1, gtp_solve, "The exact score and a best line"},
    {"solve_wld", "[SECONDS]", 0, 1, gtp_solve_wld, "Prove a win, a draw or a loss"},
    {"evaluate", "", 0, 0, gtp_evaluate, "The static score"},
    {"review", "[annotate]", 0, 1, gtp_review, "Score every move of the main line, as JSON"},
    {"stop", "", 0, 0, gtp_stop, "End the searches asked for so far"},
    {"clear_cache", "", 0, 0, gtp_clear_cache, "Forget earlier searches"},

    {"book_moves", "", 0, 0, gtp_book_moves, "The book's moves, best first"},
    {"opening_name", "", 0, 0, gtp_opening_name, "The last named opening of the game"},
    {"list_openings", "", 0, 0, gtp_list_openings, "The named openings, as JSON"},

    {"load_games", "PATH...", 1, MANY, gtp_load_games, "Set the games option, with progress"},
    {"explore", "[search off] [FILTERS]", 0, MANY, gtp_explore,
     "The replies, with their scores and games, as JSON"},
    {"explore_games", "[N] [skip K] [FILTERS]", 0, MANY, gtp_explore_games,
     "The games through the position, as JSON"},
    {"games_in", "FILE [N] [skip K] [FILTERS]", 1, MANY, gtp_games_in,
     "The games of a file, as JSON"},

    {"puzzle", "[EMPTIES]", 0, 1, gtp_puzzle, "Set up a new puzzle"},
    {"find_puzzles", "[EMPTIES] [COLOUR] [missed]", 0, 3, gtp_find_puzzles,
     "The puzzles in the game's main line"},
    {"advice", "", 0, 0, gtp_advice, "The coach's score for every move"},
    {"verdict", "", 0, 0, gtp_verdict, "The coach's verdict on the last move"},
    {"drill", "", 0, 0, gtp_drill, "What the repertoire wants, or where its line ended"},
    {"skill_levels", "", 0, 0, gtp_skill_levels, "Each level of skill, and whom it suits"},

    {"gogui-interrupt", "", 0, 0, gogui_interrupt, "Confirm that '# interrupt' stops a search"},
    {"gogui-rules_game_id", "", 0, 0, gtp_list_games, "The name of the game"},
    {"gogui-rules_board_size", "", 0, 0, gogui_board_size, "The width of the board"},
    {"gogui-rules_board", "", 0, 0, gogui_board, "The squares, highest row first"},
    {"gogui-rules_legal_moves", "", 0, 0, gtp_legal_moves, "The same as legal_moves"},
    {"gogui-rules_side_to_move", "", 0, 0, gogui_side_to_move, "Black or white"},
    {"gogui-rules_final_result", "", 0, 0, gogui_final_result, "The result, in words"},
    {"gogui-analyze_commands", "", 0, 0, gogui_analyze_commands, "GoGui's analysis menu"},
    {"gogui-move_values", "", 0, 0, gogui_move_values, "Label each move with its score"},
    {"gogui-best_line", "", 0, 0, gogui_best_line, "Draw the expected moves"},
};

const GtpCommand *gtp_command_at(size_t index)
{
    return index < COUNT_OF(COMMANDS) ? &COMMANDS[index] : NULL;
}

const GtpCommand *gtp_find_command(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (parse_same_word(name, COMMANDS[i].name)) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

static bool known_command(GtpCall *call)
{
    text_append(&call->reply, gtp_find_command(call->args[0]) != NULL ? "true" : "false");
    return true;
}

static bool list_commands(GtpCall *call)
{
    const GtpCommand *command = NULL;
    for (size_t i = 0; (command = gtp_command_at(i)) != NULL; i++) {
        text_printf(&call->reply, "%s\n", command->name);
    }
    return true;
}

static bool help_on(GtpCall *call, const char *name)
{
    const GtpCommand *const command = gtp_find_command(name);
    if (command != NULL) {
        text_printf(&call->reply, "%s%s%s: %s", command->name, command->args_max > 0 ? " " : "",
                    command->usage, command->help);
        return true;
    }
    OutflankOptionDetails details;
    for (size_t i = 0; outflank_option_details(i, &details); i++) {
        const OutflankOption option = details.option;
        if (parse_same_word(name, option.name)) {
            text_printf(&call->reply, "set %s VALUE: %s (%s)", option.name, option.help,
                        option.values);
            return true;
        }
    }
    return FAIL(&call->error, "unknown command: %.40s", name);
}

static bool help(GtpCall *call)
{
    enum { NAME_AND_USAGE_WIDTH = 35 };
    if (call->count > 0) {
        return help_on(call, call->args[0]);
    }
    text_append(&call->reply, "Commands:\n");
    const GtpCommand *command = NULL;
    for (size_t i = 0; (command = gtp_command_at(i)) != NULL; i++) {
        text_printf(&call->reply, "  %s %-*s %s\n", command->name,
                    NAME_AND_USAGE_WIDTH - (int)strlen(command->name), command->usage,
                    command->help);
    }
    return true;
}
