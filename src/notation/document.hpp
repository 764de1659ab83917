#pragma once

#include <map>

#include "notation/source.hpp"

namespace fifteen::notation {

enum class Field {
    Board,
    Scramble,
    Goal,
    Moves,
    Size,
    Method,
    Order,
    Mode,
    Help,
    Level,
    Seed,
    Limit,
    Started,
    Length,
    Times
};

struct Section {
    Place key;
    std::vector<Line> lines;
};

/// A text cut at its `key: value` lines.
struct Document {
    /// Under `game_heading` every line must be a known field. Without it, other lines are remarks.
    bool has_heading = false;
    std::map<Field, Section> fields;
    /// Lines under no key.
    std::vector<Line> unlabelled;
    /// The number in `Moves: 22`, which solvers print as a count.
    std::optional<Line> move_count;

    [[nodiscard]] const Section* find(Field field) const {
        const auto found = fields.find(field);
        return found == fields.end() ? nullptr : &found->second;
    }
};

[[nodiscard]] Read<Document> document_of(Lines lines);

/// Quotes the section's value, if there is one.
[[nodiscard]] ReadError field_fault(Fault fault, Field field, const Section* section);

}  // namespace fifteen::notation
