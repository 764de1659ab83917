#include "notation/document.hpp"

#include <algorithm>

#include "notation/write.hpp"

namespace fifteen::notation {
namespace {

constexpr auto field_names = named<Field>("board", "scramble", "goal", "moves", "size", "method", "order", "mode",
                                          "help", "level", "seed", "limit", "started", "length", "times");

/// What people write for the first fields. The others count only under our own heading.
constexpr std::array<Chars, 7> field_synonyms{U"board start initial поле расклад",
                                              U"scramble shuffle",
                                              U"goal target цель",
                                              U"moves solution path letters ходы решение буквы",
                                              U"size размер",
                                              U"method метод",
                                              U"order"};

/// `Goal state`, `goal_board` and `Solution (22 moves)` go by their first word; `board_size` and `Path cost` do not.
std::optional<Field> field_by_synonym(const Document& document, Chars label, const Line& value) {
    std::vector<Chars> words;
    for (auto at = label.begin(); (at = std::find_if(at, label.end(), is_letter)) != label.end();
         at += words.back().size())
        words.emplace_back(at, std::find_if_not(at, label.end(), is_letter));
    if (is_among(words.back(), U"length count cost time date")) return std::nullopt;
    for (std::size_t i = 0; i < field_synonyms.size(); ++i)
        if (is_among(words.front(), field_synonyms[i]))
            return is_among(words.back(), U"size") ? Field::Size : static_cast<Field>(i);
    if (document.find(Field::Moves)) return std::nullopt;
    // Alone, `tiles` names a board; under one, its moves.
    if (document.find(Field::Board) && is_among(words.front(), U"tiles плитки")) return Field::Moves;
    const bool of_moves = is_among(words.back(), U"moves steps solution");
    return of_moves && directions_in(value) == Directions::Wholly ? std::optional(Field::Moves) : std::nullopt;
}

std::optional<Field> field_of(const Document& document, const Line& line, std::size_t label_length) {
    constexpr std::size_t longest_label = 60;
    const Chars label = line.before(label_length).trimmed().text;
    if (label.size() > longest_label) return std::nullopt;
    return document.has_heading ? field_names.find(to_utf8(lower(label)))
                                : field_by_synonym(document, label, line.from(label_length + 1));
}

/// Whether the lines that follow belong to the field.
bool is_multiline(Field field, const Line& value) {
    const auto begins_board = [](char32_t c) { return is_digit(c) || is_one_of(c, U"([{"); };
    if (field == Field::Goal) return value.text.empty() || std::ranges::any_of(value.text, begins_board);
    return field <= Field::Moves || field == Field::Times;
}

}  // namespace

ReadError field_fault(Fault fault, Field field, const Section* section) {
    ReadError error{.fault = fault};
    if (section) error = fault_at(fault, section->lines.empty() ? Line{{}, section->key} : section->lines.front());
    error.field = field_names[field];
    return error;
}

Read<Document> document_of(Lines lines) {
    const std::u32string heading(game_heading.begin(), game_heading.end());
    Document document;
    Section* open = nullptr;
    for (const Line& line : lines) {
        const Line bare = line.trimmed();
        const Line data = line.uncommented();
        if (bare.text.starts_with(U"```") || (document.has_heading && data.trimmed().text.empty())) continue;
        if (!document.has_heading && bare.text.starts_with(heading)) {
            const Line version = bare.from(heading.size()).trimmed();
            if (to_number(version.text) != game_format_version) return fault_at(Fault::NewerFormat, version);
            document = {.has_heading = true};
            open = nullptr;
            continue;
        }
        const auto end = label_end(data.text);
        const auto field = end ? field_of(document, line, *end) : std::nullopt;
        if (!field) {
            if (document.has_heading && (end || !open)) return fault_at(Fault::Unexpected, line);
            // Another label, such as `Time: 12.3`, ends a field; a numbered one, such as `Row 2:`, goes on with it.
            if (end && !has_digit(line.before(*end).trimmed().text.substr(0, line.text.find_first_of(U"(["))))
                open = nullptr;
            (open ? open->lines : document.unlabelled).push_back(line);
            continue;
        }
        const Line value = line.from(*end + 1);
        open = nullptr;
        if (!document.has_heading && field == Field::Moves && to_number(value.trimmed().text) &&
            is_among(line.before(*end).trimmed().text, U"moves ходы")) {
            document.move_count = value.trimmed();
            continue;
        }
        const auto [entry, fresh] = document.fields.try_emplace(*field, Section{bare.start});
        if (!fresh) {
            ReadError error =
                field_fault(*field == Field::Board ? Fault::SeveralBoards : Fault::RepeatedField, *field, nullptr);
            error.place = {line.start.line};
            return error;
        }
        if (!value.trimmed().text.empty()) entry->second.lines.push_back(value);
        if (is_multiline(*field, value.trimmed())) open = &entry->second;
    }
    return document;
}

}  // namespace fifteen::notation
