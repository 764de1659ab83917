#include "i18n/coach_messages.hpp"
#include "common/words/coach_words.hpp"

namespace fifteen::text {
namespace {

/// A longer path is shown on the board, not read.
constexpr std::size_t most_tiles_spelt = 24;

std::string coach_paragraph(const std::vector<std::string>& sentences) {
    std::string text;
    for (const std::string& sentence : sentences)
        if (!sentence.empty()) text += (text.empty() ? "" : " ") + sentence;
    return text;
}

std::string spelt_path(const Path& path) {
    std::string text;
    for (std::size_t i = 0; i < path.size() && i < most_tiles_spelt; ++i)
        text += (i == 0 ? "" : " ") + std::to_string(number(path[i]));
    return path.size() > most_tiles_spelt ? text + " …" : text;
}

/// The subject of an English sentence; in Russian, a genitive.
std::string stage_as_noun(const Words& words, const coach::Group& group) {
    switch (group.kind) {
        case method::StageKind::OneTile: return words(coach_msg::the_tile, group.tiles.front());
        case method::StageKind::Pair: return words(coach_msg::the_pair, stage_name(words, group));
        case method::StageKind::Box:
        case method::StageKind::LastFour: return words(coach_msg::the_ending);
        default: return words(coach_msg::the_tiles, stage_name(words, group));
    }
}

std::string cause_sentence(const Words& words, const coach::Step& step) {
    using Kind = coach::ReasonKind;
    const coach::Reason& reason = step.reason;
    const auto [before, after] = reason.figures;
    switch (reason.kind) {
        case Kind::TookBack: return words(coach_msg::took_back);
        case Kind::BrokeFinished: return words(coach_msg::broke_finished, step.tile);
        case Kind::PlacedAlone: return words(coach_msg::placed_alone, step.tile, reason.subject);
        case Kind::Reversed: return words(coach_msg::reversed, reason.subject);
        case Kind::PushedAway: return words(coach_msg::pushed_away, step.tile);
        case Kind::LongWay:
            return before == 0 ? words(coach_msg::walked_off, reason.subject)
                               : words(coach_msg::long_way, reason.subject, before, after);
        case Kind::MissedSetUp: return words(coach_msg::missed_set_up, reason.subject, before, after);
        case Kind::WrongSquare: return words(coach_msg::wrong_square, tile_list(words, reason.square));
        case Kind::WrongWay: return words(coach_msg::wrong_way, tile_list(words, reason.square));
        case Kind::Counts: break;
    }
    return {};
}

std::string opening_sentence(const Words& words, const coach::Step& step) {
    switch (step.mark()) {
        case coach::Mark::TakenBack: return words(coach_msg::took_back);
        case coach::Mark::Shortcut: return words(coach_msg::shortcut);
        case coach::Mark::Method: return words(step.backed_out ? coach_msg::backed_out : coach_msg::method_price);
        case coach::Mark::Unknown: return words(coach_msg::not_graded);
        default: return cause_sentence(words, step);
    }
}

std::string stage_sentence(const Words& words, const coach::Step& step) {
    if (!step.reason.stage_left) return {};
    const auto [before, after] = *step.reason.stage_left;
    const std::string stage = stage_as_noun(words, *step.reason.group);
    if (after == 0) return words(coach_msg::stage_done, stage);
    // The recipe's length is no distance: a move off it can happen to shorten it, and one that it accepts to lengthen
    // it.
    if (!step.grade.off_method() || after < before) return words(coach_msg::stage_now, stage, after);
    return after == before ? words(coach_msg::stage_same, stage, after)
                           : words(coach_msg::stage_change, stage, before, after);
}

std::string goal_sentence(const Words& words, const coach::Hint& hint) {
    if (hint.group) return stage_goal(words, *hint.group) + ".";
    return words(hint.distance.exact() ? coach_msg::hint_shortest : coach_msg::hint_best_known, hint.path.size());
}

std::string set_up_sentences(const Words& words, const method::SetUp& set_up, std::optional<method::SubStep> sub_step) {
    const bool column = index(set_up.partner_cell) == index(set_up.parked_cell) + 1;
    std::string picture =
        words(column ? coach_msg::set_up_column : coach_msg::set_up_row, set_up.parked, set_up.partner);
    if (!sub_step) return picture;
    constexpr std::array sub_steps{coach_msg::turn_in, coach_msg::bring, coach_msg::park, coach_msg::escape};
    std::string now = words(sub_steps.at(static_cast<std::size_t>(*sub_step)), set_up.parked, set_up.partner);
    return sub_step == method::SubStep::TurnIn ? now : picture + " " + now;
}

std::string aim_sentence(const Words& words, const coach::Hint& hint) {
    if (!hint.group) return {};
    if (hint.path.size() == 1) return words(coach_msg::last_move_in, hint.tile);
    if (hint.set_up) return set_up_sentences(words, *hint.set_up, hint.sub_step);
    switch (hint.group->kind) {
        case method::StageKind::OneTile: return words(coach_msg::aim_one, hint.group->tiles.front());
        case method::StageKind::Box: return words(coach_msg::aim_box);
        case method::StageKind::LastFour: return words(coach_msg::aim_four);
        default: return words(coach_msg::aim_several);
    }
}

}  // namespace

std::string step_title(const Words& words, const coach::Step& step) { return words(coach_msg::you_moved, step.tile); }

std::vector<std::string> step_sentences(const Words& words, const coach::Step& step) {
    if (step.after.exact() == 0) return {words(coach_msg::solved)};
    std::vector<std::string> sentences{opening_sentence(words, step), stage_sentence(words, step)};
    const bool amiss = step.mark() == coach::Mark::Slip || step.mark() == coach::Mark::OffMethod;
    if (amiss && step.reason.better)
        sentences.push_back(
            words(step.grade.method_cost ? coach_msg::kept_on_method : coach_msg::was_shortest, *step.reason.better));
    if (step.grade.cost) sentences.push_back(words(coach_msg::shortest_change, step.before.lower, step.after.lower));
    std::erase(sentences, std::string());
    return sentences;
}

std::string step_text(const Words& words, const coach::Step& step) {
    return coach_paragraph(step_sentences(words, step));
}

std::string short_line_text(const Words& words, const coach::ShortLine& line) {
    const bool near_finish = line.cause == coach::ShortLine::Cause::NearFinish;
    return words(near_finish ? coach_msg::near_finish : coach_msg::undoes_shortcut, line.path.size(), line.path.front(),
                 line.by_method);
}

std::string hint_text(const Words& words, const coach::Hint& hint, coach::Rung rung) {
    if (rung == coach::Rung::Goal || (rung == coach::Rung::SetUp && !hint.group)) return goal_sentence(words, hint);
    if (rung == coach::Rung::SetUp) return aim_sentence(words, hint);
    const std::string moves = rung == coach::Rung::Move
                                  ? words(coach_msg::move_tile, hint.tile)
                                  : words(hint.group ? coach_msg::whole_stage : coach_msg::whole_path, hint.path.size(),
                                          spelt_path(hint.path));
    return coach_paragraph({moves, hint.short_line ? short_line_text(words, *hint.short_line) : ""});
}

std::string hint_text(const Words& words, const coach::Hint& hint) {
    return coach_paragraph(
        {goal_sentence(words, hint), aim_sentence(words, hint), hint_text(words, hint, coach::Rung::Move)});
}

}  // namespace fifteen::text
