#pragma once

#include "features/learn/script/figures.hpp"
#include "i18n/words.hpp"

namespace fifteen::learn {

/// `20,160`, `12.6`, `45%`, or `7.8 × 10²⁴` for a count too long to read.
[[nodiscard]] std::string figure_text(const Words& words, const Figure& figure);

/// A lesson's text with its placeholders filled; `…` stands for a figure that is not among the values yet.
[[nodiscard]] std::string prose_text(const Words& words, const Prose& prose, const FigureValues& figures = {});

}  // namespace fifteen::learn
