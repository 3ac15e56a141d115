#include "eval/weights_file.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "eval/weights_v1.h"
#include "platform/memory.h"

enum { VERSION = 2, ALIGNMENT = 64 };

static const char MAGIC[] = "Outflank weights";

typedef struct {
    char magic[sizeof MAGIC - 1];
    uint32_t version;
    uint32_t bytes;
    uint32_t section_count;
    uint8_t reserved[36];
} Header;

/* What a part is. Two parts can stand in for each other when their keys are equal. */
typedef struct {
    char kind[16];
    uint8_t size;
    uint8_t rules[7]; /* The value of each Rule but the start. */
    uint32_t dimensions[PART_DIMENSIONS];
} Key;

typedef struct {
    Key key;
    uint64_t offset; /* From the header. */
    uint64_t bytes;  /* Without the padding. */
    uint64_t checksum;
} Section;

static_assert(sizeof(Header) == ALIGNMENT && sizeof(Section) == ALIGNMENT, "they have no padding");

static Key key_of(Part part)
{
    const PartForm form = weights_part_form(part);
    const Rules rules = weights_part_rules(part);
    Key key = {.size = (uint8_t)rules.size};
    memcpy(key.kind, form.name, strlen(form.name));
    memcpy(key.dimensions, form.dimensions, sizeof key.dimensions);
    for (Rule rule = RULE_CAPTURES; rule < RULE_START; rule++) {
        key.rules[rule] = (uint8_t)rules_get(&rules, rule);
    }
    return key;
}

static size_t padded(size_t bytes)
{
    return (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

/* Each step is invertible, so damage to any one word changes the sum. */
static uint64_t checksum(const uint8_t *bytes, size_t padded_length)
{
    uint64_t sum = padded_length;
    for (size_t at = 0; at < padded_length; at += sizeof sum) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, sizeof word);
        sum = (sum ^ word) * 0x9E3779B97F4A7C15;
        sum ^= sum >> 32;
    }
    return sum;
}

/* What a parse has found so far. */
typedef struct {
    WeightsTrust trust;
    Weights weights;
    int8_t *upgraded;
} Parse;

static bool take_part(Parse *parse, Part part, const void *bytes, Error *error)
{
    weights_set_part(&parse->weights, part, bytes);
    return parse->trust == WEIGHTS_TRUSTED || weights_part_is_sound(&parse->weights, part) ||
           FAIL(error, "the %s is damaged: a weight is out of range", weights_part_form(part).name);
}

static bool parse_version_1(Parse *parse, const Header *header, Error *error)
{
    if (header->bytes != sizeof *header + weights_v1_bytes()) {
        return FAIL(error, "the header is damaged");
    }
    if (parse->upgraded == NULL && (parse->upgraded = memory_reserve(NETWORK_BYTES_MAX)) == NULL) {
        return FAIL_MEMORY(error);
    }
    weights_v1_read(header + 1, parse->upgraded, &parse->weights);
    /* The network is its only part whose values can be out of range. */
    return take_part(parse, (Part){NETWORK_8X8, PART_NETWORK}, parse->upgraded, error);
}

static bool find_part(const Key *key, Part *out)
{
    for (int32_t index = 0; index < PART_COUNT; index++) {
        *out = part_at(index);
        const Key known = key_of(*out);
        if (weights_part_exists(*out) && memcmp(&known, key, sizeof known) == 0) {
            return true;
        }
    }
    return false;
}

static bool parse_section(Parse *parse, const Header *header, const Section *section, Error *error)
{
    const Key *const key = &section->key;
    Part part;
    if (!find_part(key, &part)) {
        return FAIL(error,
                    "this version cannot use its \"%.16s\" for size %d, of dimensions %" PRIu32
                    ", %" PRIu32 ", %" PRIu32 " and %" PRIu32,
                    key->kind, key->size, key->dimensions[0], key->dimensions[1],
                    key->dimensions[2], key->dimensions[3]);
    }
    const PartForm form = weights_part_form(part);
    if (section->bytes != form.bytes || section->offset % ALIGNMENT != 0 ||
        section->offset > header->bytes || header->bytes - section->offset < padded(form.bytes)) {
        return FAIL(error, "the entry for its %s is damaged", form.name);
    }
    const uint8_t *const bytes = (const uint8_t *)header + section->offset;
    if (parse->trust == WEIGHTS_CHECKED &&
        checksum(bytes, padded(form.bytes)) != section->checksum) {
        return FAIL(error, "the checksum of its %s is wrong", form.name);
    }
    return take_part(parse, part, bytes, error);
}

static bool parse_one_file(Parse *parse, const Header *header, size_t length, Error *error)
{
    if (length < sizeof *header || memcmp(header->magic, MAGIC, sizeof header->magic) != 0) {
        return FAIL(error, "not a weights file");
    }
    if (header->version < 1 || header->version > VERSION) {
        return FAIL(error, "format version %" PRIu32 "; this program reads 1 to %d",
                    header->version, VERSION);
    }
    if (header->bytes > length) {
        return FAIL(error, "the file is too short: %zu bytes of %" PRIu32, length, header->bytes);
    }
    if (header->version == 1) {
        return parse_version_1(parse, header, error);
    }
    if (header->bytes % ALIGNMENT != 0 || header->section_count == 0 ||
        header->section_count >= header->bytes / sizeof(Section)) {
        return FAIL(error, "the header is damaged");
    }
    const Section *const sections = (const Section *)(header + 1);
    for (uint32_t i = 0; i < header->section_count; i++) {
        if (!parse_section(parse, header, &sections[i], error)) {
            return false;
        }
    }
    return true;
}

bool weights_file_parse(const void *bytes, size_t length, WeightsTrust trust, Weights *weights,
                        WeightsFile *file, Error *error)
{
    Parse parse = {trust, *weights, NULL};
    size_t at = 0;
    do {
        const Header *const header = (const void *)((const uint8_t *)bytes + at);
        if (!parse_one_file(&parse, header, length - at, error)) {
            memory_release(parse.upgraded, NETWORK_BYTES_MAX);
            return at > 0 && FAIL_IN(error, "after byte %zu", at);
        }
        at += header->bytes;
    } while (at < length);
    *weights = parse.weights;
    *file = (WeightsFile){.upgraded = parse.upgraded};
    return true;
}

bool weights_file_load(const char *path, Weights *weights, WeightsFile *file, Error *error)
{
    Contents read = {NULL, 0};
    if (!contents_read(path, WEIGHTS_FILE_BYTES_MAX, &read, error) ||
        !weights_file_parse(read.bytes, read.length, WEIGHTS_CHECKED, weights, file, error)) {
        contents_release(&read);
        return FAIL_IN(error, "%s", path);
    }
    file->contents = read;
    return true;
}

bool weights_file_copy(const void *bytes, size_t length, Weights *weights, WeightsFile *file,
                       Error *error)
{
    Contents copy = {NULL, 0};
    if (!contents_copy(bytes, length, &copy, error) ||
        !weights_file_parse(copy.bytes, copy.length, WEIGHTS_CHECKED, weights, file, error)) {
        contents_release(&copy);
        return false;
    }
    file->contents = copy;
    return true;
}

void weights_file_release(WeightsFile *file)
{
    contents_release(&file->contents);
    memory_release(file->upgraded, NETWORK_BYTES_MAX);
    file->upgraded = NULL;
}

bool weights_file_save(OutputFile *output, const Weights *weights, Error *error)
{
    Header header = {.version = VERSION, .bytes = sizeof header};
    memcpy(header.magic, MAGIC, sizeof header.magic);
    for (int32_t index = 0; index < PART_COUNT; index++) {
        const Part part = part_at(index);
        if (weights_part(weights, part) != NULL) {
            header.section_count++;
            header.bytes += (uint32_t)(sizeof(Section) + padded(weights_part_form(part).bytes));
        }
    }
    uint8_t *const file = calloc(header.bytes, 1);
    if (file == NULL) {
        return FAIL_MEMORY(error);
    }
    memcpy(file, &header, sizeof header);
    uint8_t *entry = file + sizeof header;
    size_t offset = sizeof header + header.section_count * sizeof(Section);
    for (int32_t index = 0; index < PART_COUNT; index++) {
        const Part part = part_at(index);
        const size_t bytes = weights_part_form(part).bytes;
        if (weights_part(weights, part) != NULL) {
            memcpy(file + offset, weights_part(weights, part), bytes);
            const Section section = {key_of(part), offset, bytes,
                                     checksum(file + offset, padded(bytes))};
            memcpy(entry, &section, sizeof section);
            entry += sizeof section;
            offset += padded(bytes);
        }
    }
    const bool saved = output_replace(output, file, header.bytes, error);
    free(file);
    return saved;
}
