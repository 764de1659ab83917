#include "features/play/practice_session.hpp"

#include "base/number.hpp"
#include "engine/coach/deal.hpp"
#include "store/archive.hpp"

namespace fifteen::play {
namespace {

/// Where the shortest path is out of reach, leaving the method is the only fault that the coach can see.
bool is_fault(const coach::GradedMove& step, Size size) {
    return step.mark() == coach::Mark::Slip || (step.mark() == coach::Mark::OffMethod && !optimal::always_exact(size));
}

}  // namespace

PracticeSession::PracticeSession(Services& services) : Session(services), coached_(services) {
    if (auto saved = services.archive.game_to_resume(Mode::Practice)) {
        coached_.resume(std::move(*saved));
        guide_.begin();
        dealt_ = true;
        moves_accepted_ = coached_.game().length();
        services.request(Show{Page::Play});
    }
}

void PracticeSession::begin(Game game) {
    game.mode = Mode::Practice;
    game.limit.reset();
    moves_accepted_ = game.length();
    dealt_ = true;
    coached_.start(std::move(game));
    guide_.begin();
}

bool PracticeSession::take(const Request& request) {
    const auto* wanted = std::get_if<PlayGame>(&request);
    if (wanted == nullptr) return false;
    Game game = wanted->game;
    if (!game.moves.empty()) game.help = Help::Assisted;
    begin(std::move(game));
    return true;
}

void PracticeSession::enter() {
    if (!dealt_) deal(services_.settings.level, services_.settings.size, short_seed(services_.random));
    coached_.enter();
}

void PracticeSession::restart() {
    Game again = coached_.game();
    again.moves.clear();
    begin(std::move(again));
}

void PracticeSession::deal(Level level, Size size, Seed seed) {
    begin({.start = coach::deal(level, seed, size), .level = level, .seed = seed});
}

void PracticeSession::play_text(const std::string& text) {
    const Settings& settings = services_.settings;
    const std::size_t first = std::min(text.size(), text.find_first_not_of(" \t\r\n"));
    const auto seed = parse_number<std::uint64_t>(text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first));
    // Digits that spell a small board are hardly a seed by chance.
    if (seed && !notation::read_board(text, settings.size)) return deal(settings.level, settings.size, Seed{*seed});
    pasted_.read(text, settings.size);
}

const coach::GradedMove* PracticeSession::stopped_at() const {
    if (guided() || services_.settings.coaching != Coaching::StopAtSlip || !coached_.played().under_way())
        return nullptr;
    const coach::Review& review = coached_.coach().review();
    for (int i = moves_accepted_; i < review.length(); ++i)
        if (is_fault(review.steps[i], review.size)) return &review.steps[i];
    return nullptr;
}

const coach::GradedMove* PracticeSession::remark() const {
    if (const coach::GradedMove* slip = stopped_at()) return slip;
    const coach::GradedMove* last = coached_.coach().last_step();
    const Coaching coaching = services_.settings.coaching;
    if (last == nullptr || coaching == Coaching::Silent) return nullptr;
    return coaching != Coaching::Slips || is_fault(*last, coached_.game().start.size()) ? last : nullptr;
}

void PracticeSession::play(const BoardCommand& move) {
    if (!guided()) return coached_.apply(move);
    const coach::Phrase* next = guide_.next();
    if (!std::holds_alternative<AskHint>(move)) {
        if (next != nullptr && guide_.guidance() != Guidance::OnRequest) coached_.mark_assisted();
        coached_.apply(move);
        guide_.update();
    } else if (next != nullptr && guide_.guidance() == Guidance::Route) {
        guide_.ask();
        coached_.demonstrate({*next});
    } else if (next != nullptr) {
        guide_.ask();
        coached_.mark_assisted();
    }
}

void PracticeSession::apply(const PracticeCommand& command) {
    const coach::GradedMove* const slip = stopped_at();
    std::visit(Overloaded{
                   [&](const BoardCommand& move) {
                       if (std::holds_alternative<Restart>(move)) return restart();
                       const bool goes_on = std::holds_alternative<SlideTo>(move) || std::holds_alternative<Redo>(move);
                       if (slip == nullptr || !goes_on) play(move);
                   },
                   [&](NewDeal wanted) {
                       Settings settings = services_.settings;
                       settings.level = wanted.level;
                       settings.size = wanted.size;
                       services_.request(ChangeSettings{settings});
                       deal(wanted.level, wanted.size, short_seed(services_.random));
                   },
                   [&](const PlayText& given) { play_text(given.text); },
                   [&](Rethink) {
                       if (slip == nullptr) return;
                       const auto moves_before = slip - coached_.coach().review().steps.data();
                       while (coached_.game().length() > moves_before) coached_.apply(TakeBack{});
                   },
                   [&](PlayOn) { moves_accepted_ = coached_.game().length(); },
               },
               command);
    moves_accepted_ = std::min(moves_accepted_, coached_.game().length());
}

void PracticeSession::update() {
    if (auto game = pasted_.take()) begin(std::move(*game));
    const auto method = coached_.game().method;
    coached_.update();
    // Moves made under another method, or before the player asked to be stopped, are not brought up afterwards.
    if (guided() || services_.settings.coaching != Coaching::StopAtSlip || method != coached_.game().method)
        moves_accepted_ = coached_.game().length();
    if (guided() && coached_.rung()) coached_.drop_hint();
    guided() ? guide_.update() : guide_.begin();
}

}  // namespace fifteen::play
