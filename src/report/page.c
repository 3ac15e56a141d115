#include "report/page.h"

#include <assert.h>
#include <string.h>

#include "report/report.h"
#include "review/findings.h"
#include "text/json.h"

static const char PLACEHOLDER[] = "@GAMES@";

static const char *find_placeholder(void)
{
    const char *const placeholder = strstr((const char *)PAGE_TEMPLATE, PLACEHOLDER);
    assert(placeholder != NULL);
    return placeholder;
}

void page_begin(Text *out)
{
    const char *const page = (const char *)PAGE_TEMPLATE;
    text_append_bytes(out, page, (size_t)(find_placeholder() - page));
    text_append_char(out, '[');
}

void page_add(Text *out, const Review *review)
{
    static const char *const GRADES[] = {
        [GRADE_GOOD] = "good", [GRADE_MISTAKE] = "mistake", [GRADE_BLUNDER] = "blunder"};
    const Record *const record = review->record;
    Text start = {0};
    notation_append_position(&start, record->rules.size, &record->start);
    out->failed = out->failed || start.failed;

    json_begin_object(out, NULL);
    report_summary_members(out, review);
    json_integer(out, "size", record->rules.size);
    json_boolean(out, "diagonals", record->rules.captures == CAPTURES_ALL);
    json_boolean(out, "mirrored", record->rules.start == START_MIRRORED);
    json_string(out, "start", text_string(&start));
    json_string(out, "comment", record_tag(record, TAG_COMMENT));
    json_begin_list(out, "plies");
    for (int32_t i = 0; i < review->count; i++) {
        json_begin_object(out, NULL);
        report_move_members(out, review, i + 1);
        json_string(out, "grade", GRADES[findings_grade(&review->moves[i])]);
        json_string(out, "comment", record_comment(record, review->moves[i].played));
        json_end_object(out);
    }
    json_end_list(out);
    json_end_object(out);
    text_release(&start);
}

void page_end(Text *out)
{
    text_append_char(out, ']');
    text_append(out, find_placeholder() + strlen(PLACEHOLDER));
}
