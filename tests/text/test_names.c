#include "testing.h"

#include <locale.h>

#include "text/names.h"

static void whole_words_match_in_any_order(void **state)
{
    (void)state;
    assert_true(name_matches("Anna van der Berg", "berg"));
    assert_true(name_matches("Anna van der Berg", "BERG, anna"));
    assert_true(name_matches("Jean-Luc Roy", "luc jean"));
    assert_true(name_matches("saio+", "saio+"));
    assert_false(name_matches("saio", "saio+"));
    assert_false(name_matches("Anna", "Ann"));
    assert_false(name_matches("r2d2", "r2"));
    assert_false(name_matches("Li Wei", "Li Li"));
    assert_false(name_matches("Anna", " , "));
}

static void every_alphabet_matches_in_any_case(void **state)
{
    (void)state;
    (void)setlocale(LC_CTYPE, "C.UTF-8"); /* Only the ISO back end looks at it. */
    assert_true(name_matches("Stéphane MARTIN", "martin STÉPHANE"));
    assert_true(name_matches("Łukasz Иван", "иван łukasz"));
    assert_false(name_matches("Stéphane", "St"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_words_match_in_any_order),
        cmocka_unit_test(every_alphabet_matches_in_any_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
