#pragma once

#include <optional>
#include <string>

#include "engine/coach/hint.hpp"
#include "i18n/words.hpp"
#include "notation/read.hpp"
#include "records/game.hpp"

namespace fifteen::cli {

enum class BenchWork { Random, Coach };
inline constexpr auto bench_work_names = named<BenchWork>("random", "coach");

/// The arguments, checked. commands.cpp says which of them each subcommand takes.
struct Options {
    /// INPUT, PATH or FILE.
    std::optional<std::string> operand;
    std::optional<std::string> goal;
    std::optional<std::string> moves;
    std::optional<std::string> sheet;
    std::optional<Language> language;
    std::optional<Size> size;
    std::optional<MethodChoice> method;
    std::optional<coach::Advice> advice;
    std::optional<Level> level;
    std::optional<BenchWork> work;
    std::optional<Seed> seed;
    std::optional<Duration> budget;
    std::optional<int> after;
    std::optional<int> pick;
    std::optional<int> count;
    std::optional<int> threads;
    bool json = false;
    bool csv = false;
    bool version = false;
    bool batch = false;
    bool blank_moves = false;
    bool sideways = false;
    bool small_tables = false;
    bool boards = false;
    bool ladder = false;

    [[nodiscard]] Words words() const { return Words(language.value_or(system_language())); }
    [[nodiscard]] bool asks_for_method() const { return method || sideways; }
    [[nodiscard]] notation::Letters letters() const {
        return blank_moves ? notation::Letters::Blank : notation::Letters::Tile;
    }
};

}  // namespace fifteen::cli
