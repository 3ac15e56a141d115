/* handlers.h - the GTP commands, by the file that answers them. None knows a rule of the game. */
#ifndef OUTFLANK_PROTOCOL_GTP_HANDLERS_H
#define OUTFLANK_PROTOCOL_GTP_HANDLERS_H

#include "protocol/gtp/call.h"

/* admin.c */
GtpHandler gtp_protocol_version, gtp_name, gtp_version, gtp_quit, gtp_list_games, gtp_set_game,
    gtp_set, gtp_get, gtp_komi;

/* game.c */
GtpHandler gtp_boardsize, gtp_clear_board, gtp_play, gtp_undo, gtp_play_moves, gtp_transcript,
    gtp_setboard, gtp_getboard, gtp_showboard, gtp_legal_moves, gtp_final_score, gtp_status,
    gtp_handicap, gtp_fixed_handicap, gtp_set_free_handicap;

/* state.c */
GtpHandler gtp_state;

/* files.c */
GtpHandler gtp_load, gtp_loadsgf, gtp_load_text, gtp_save, gtp_printsgf, gtp_write;

/* tree.c */
GtpHandler gtp_tree, gtp_goto, gtp_promote, gtp_prune;

/* notes.c */
GtpHandler gtp_comment, gtp_mark, gtp_tag, gtp_result, gtp_resign;

/* time.c */
GtpHandler gtp_time_settings, gtp_kgs_time_settings, gtp_kata_time_settings,
    gtp_kata_list_time_settings, gtp_time_left, gtp_get_clock;

/* choice.c */
GtpHandler gtp_genmove, gtp_reg_genmove, gtp_last_search;

/* search.c */
GtpHandler gtp_hint, gtp_analyze, gtp_solve, gtp_solve_wld, gtp_evaluate, gtp_stop, gtp_clear_cache,
    gtp_review;

/* book.c */
GtpHandler gtp_book_moves, gtp_opening_name;

/* explorer.c */
GtpHandler gtp_load_games, gtp_explore, gtp_explore_games, gtp_games_in, gtp_list_openings;

/* puzzles.c */
GtpHandler gtp_puzzle, gtp_find_puzzles;

/* coach.c */
GtpHandler gtp_advice, gtp_verdict, gtp_drill, gtp_skill_levels;

/* gogui.c */
GtpHandler gogui_interrupt, gogui_board_size, gogui_board, gogui_side_to_move, gogui_final_result,
    gogui_analyze_commands, gogui_move_values, gogui_best_line;

#endif
