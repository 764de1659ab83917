#include "features/learn/step_session.hpp"

#include <algorithm>

#include "engine/coach/coach.hpp"

namespace fifteen::learn {
namespace {

constexpr Duration lesson_first_frame{900};
constexpr Duration lesson_race_pace{500};

/// Slow enough to follow, yet a long path does not take minutes.
Duration lesson_frame_time(std::size_t moves) {
    return std::clamp(Duration(16'000 / std::max<std::size_t>(moves, 1)), Duration(220), Duration(620));
}

}  // namespace

StepSession::StepSession(Services& services, CourseSession::LessonPtr lesson, int step_index,
                         std::shared_ptr<const Figures> figures)
    : services_(services),
      lesson_(std::move(lesson)),
      script_(lesson_->steps[step_index]),
      figures_(std::move(figures)),
      playback_(services, [this](int) { return lesson_frame_time(playback_.last()); }, Duration{}) {
    case_job_ =
        services_.jobs.start([held = lesson_, step = &script_, engine = figures_, seed = services_.random.seed()](
                                 const std::stop_token& stop) { return make_case(*held, *step, seed, *engine, stop); });
    if (!script_.random) run_.emplace(script_, script_.board.filled());
}

void StepSession::work_out_numbers() {
    const Board& start = run_->attempt().task().start;
    if (script_.shown_figures.empty() && !script_.series) return;
    numbers_job_ = services_.jobs.start(
        [held = lesson_, step = &script_, engine = figures_, start](const std::stop_token& stop) -> Worked<Numbers> {
            auto values = engine->values(*held, *step, start, step->shown_figures, stop);
            if (!values) return values.error();
            if (!step->series) return Numbers{std::move(*values), {}};
            auto series = engine->series(*step->series, stop);
            if (!series) return series.error();
            return Numbers{std::move(*values), std::move(*series)};
        });
}

void StepSession::take_case(StepCase made) {
    if (!run_) run_.emplace(script_, made.task.start);
    // Only now, so that a figure such as par finds the case's search already done.
    work_out_numbers();
    if (script_.kind == StepKind::Task && made.task.method) {
        const auto player = method::Method::of(*made.task.method, made.task.start.size());
        spans_stages_ = made.path.size() > player->stage_path(made.task.start).size();
    }
    if (script_.kind == StepKind::Demo) playback_.set_range(0, static_cast<int>(made.path.size()));
    run_->set_case(std::move(made));
    ask_coach();
    if (script_.kind == StepKind::Search) start_race();
    if (services_.settings.motion != Motion::Off) playback_.play(lesson_first_frame);
}

void StepSession::leave() {
    playback_.pause();
    hints_.end_demonstration();
}

void StepSession::update() {
    const auto fail = [&](const ScriptProblem& problem) {
        problem_ = problem;
        problem_->file = lesson_->file;
    };
    if (auto made = case_job_.take()) *made ? take_case(std::move(**made)) : fail(made->error());
    if (auto numbers = numbers_job_.take()) {
        if (*numbers)
            numbers_ = std::move(**numbers);
        else
            fail(numbers->error());
    }
    if (hint_path_.update() && rung() == coach::Rung::Path) start_preview(run_->board(), hint_path_.path());
    hints_.update();
    static_cast<void>(race_job_.take());
    if (playback_.update()) run_->show(playback_.position());
    if (std::ranges::count(race(), SearchLane::State::Running, &SearchLane::state) > 0)
        services_.update_after(lesson_race_pace - (services_.clock.steady() - race_began_) % lesson_race_pace);
}

void StepSession::apply(const LessonCommand& command) {
    if (!run_) return;
    const auto answer = [&](std::int64_t value) {
        run_->answer(value);
        rank_ = run_->rank();
    };
    std::visit(Overloaded{
                   [&](SlideTo slide) { play([&] { run_->slide_to(slide.cell); }); },
                   [&](TakeBack) { play([&] { run_->take_back(); }); },
                   [&](Restart) { restart(); },
                   [&](AskHint) { climb_hint(); },
                   [&](WatchPar) {
                       if (done()) start_preview(run_->attempt().task().start, run_->made()->path);
                   },
                   [&](Answer given) { answer(given.value); },
                   [&](TypeDigit type) {
                       const std::int64_t longer = typed_.value_or(0) * 10 + type.digit;
                       if (longer <= largest_answer) typed_ = longer;
                   },
                   [&](EraseDigit) { typed_ = typed_ > 9 ? std::optional(*typed_ / 10) : std::nullopt; },
                   [&](SubmitNumber) {
                       if (typed_ && run_->made()) answer(*std::exchange(typed_, std::nullopt));
                   },
                   [&](const PlaybackCommand& moved) { control_playback(moved); },
                   [](GoOn) {},
                   [](GoTo) {},
                   [](StartGame) {},
               },
               command);
}

void StepSession::control_playback(const PlaybackCommand& command) {
    if (std::holds_alternative<PlayOrPause>(command) && playback_.position() == playback_.last()) return restart();
    playback_.apply(command);
    run_->show(playback_.position());
}

void StepSession::play(const std::function<void()>& change) {
    // The player was looking at another board, so the first touch only brings their own back.
    if (preview() != nullptr) return hints_.end_demonstration();
    const Board before = run_->board();
    change();
    if (run_->board() != before) board_changed();
}

void StepSession::board_changed() {
    words_read_ = words_read_ || rung();
    hints_.lower_to(std::nullopt);
    hint_path_.forget();
    ask_coach();
}

void StepSession::ask_coach() {
    rank_ = run_->rank();
    advice_.reset();
    if (script_.kind != StepKind::Task || !run_->made() || done()) return;
    if (const auto choice = run_->made()->task.method) {
        const coach::Coach coach(services_.solver, *method::Method::of(*choice, run_->board().size()));
        advice_ = coach.hint(run_->board(), coach::Advice::Method);
    }
    if (script_.hint_arrows) seek_hint();
}

void StepSession::restart() {
    if (script_.kind == StepKind::Search) return start_race();
    playback_.seek(0);
    run_->restart();
    run_->show(0);
    board_changed();
    playback_.play(lesson_first_frame);
}

void StepSession::climb_hint() {
    if (script_.kind != StepKind::Task || run_->attempt().done()) return;
    run_->count_hint();
    Rungs rungs{coach::Rung::Move, coach::Rung::Path};
    if (!words_read_ && (!script_.hint.empty() || (advice_ && !guided()))) rungs.insert(coach::Rung::Goal);
    hints_.climb(rungs);
    if (rung() >= coach::Rung::Move) seek_hint();
    if (rung() == coach::Rung::Path && !seeking_hint()) start_preview(run_->board(), hint_path_.path());
}

void StepSession::seek_hint() {
    hint_path_.seek(run_->attempt(), spans_stages_ ? HintPath::Reach::Stage : HintPath::Reach::Goal);
}

std::optional<Tile> StepSession::hinted_move() const {
    return rung() >= coach::Rung::Move || script_.hint_arrows ? hint_path_.first_move() : std::nullopt;
}

void StepSession::start_preview(const Board& from, const Path& path) {
    hints_.demonstrate(from, path, {lesson_first_frame, lesson_frame_time(path.size()), 2 * lesson_first_frame});
}

void StepSession::start_race() {
    if (!run_->made()) return;
    race_ = Latest<SearchRace>();
    race_began_ = services_.clock.steady();
    const Task& task = run_->made()->task;
    race_job_ = services_.jobs.start([live = race_, board = task.start, goal = *whole_board_of(task.goal),
                                      &solver = services_.solver, &jobs = services_.jobs](const std::stop_token& stop) {
        auto due = std::chrono::steady_clock::now();

        const auto report = [&](const SearchRace& lanes) {
            if (std::chrono::steady_clock::now() < due) return;
            due = std::chrono::steady_clock::now() + Duration(40);
            live.set(lanes);
            jobs.wake();
        };
        live.set(race_estimates(board, goal, solver, report, stop));
        return true;
    });
}

SearchRace StepSession::race() const {
    SearchRace lanes = race_.get();
    if (services_.settings.motion == Motion::Off) return lanes;
    const auto rounds = static_cast<std::size_t>((services_.clock.steady() - race_began_) / lesson_race_pace) + 1;
    for (SearchLane& lane : lanes) {
        if (lane.rounds.size() <= rounds) continue;
        lane.rounds.resize(rounds);
        lane.state = SearchLane::State::Running;
    }
    return lanes;
}

FigureValues StepSession::figures() const {
    FigureValues values = numbers_.values;
    const bool shown = script_.kind == StepKind::Demo || script_.kind == StepKind::Search;
    if (run_ && (!shown || run_->made())) {
        const Path& moves = shown ? run_->made()->path : run_->attempt().path();
        values[std::string(moves_figure)] = {static_cast<double>(moves.size())};
    }
    return values;
}

}  // namespace fifteen::learn
