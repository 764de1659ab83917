#pragma once

#include "i18n/message.hpp"
#include "features/learn/script/figures.hpp"

namespace fifteen::text {

/// `20,160`, `12.6`, `45%`, or `7.8 × 10²⁴` for a count too long to read.
[[nodiscard]] std::string figure_text(const Words& words, const training::Figure& figure);

/// A lesson's text with its placeholders filled; `…` stands for a figure that is not among the values yet.
[[nodiscard]] std::string prose_text(const Words& words, const training::Prose& prose,
                                     const training::FigureValues& figures = {});

}  // namespace fifteen::text
