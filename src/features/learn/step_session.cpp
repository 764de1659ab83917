#include "features/learn/step_session.hpp"

#include <algorithm>

namespace fifteen::learn {
namespace {

constexpr Duration lesson_first_frame{900};
constexpr Duration lesson_race_pace{500};

}  // namespace

StepSession::StepSession(Services& services, CourseSession::LessonPtr lesson, int step_index,
                         std::shared_ptr<const Figures> figures, const std::optional<Board>& last_dealt)
    : services_(services),
      lesson_(std::move(lesson)),
      script_(lesson_->steps[step_index]),
      figures_(std::move(figures)),
      playback_(
          services, [this](int position) { return lesson_pace(playback_.last(), run_->made()->plan, position); },
          Duration{}) {
    case_job_ = services_.jobs.start(
        [held = lesson_, step = &script_, engine = figures_, seed = services_.random.seed(),
         last_dealt](const std::stop_token& stop) { return make_case(*held, *step, seed, *engine, stop, last_dealt); });
    if (!script_.random) begin_run(script_.board.filled());
}

void StepSession::begin_run(const Board& start) {
    run_.emplace(script_, start);
    coach_.emplace(services_, *lesson_, *run_);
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
    if (!run_) begin_run(made.task.start);
    // Only now, so that a figure such as par finds the case's search already done.
    work_out_numbers();
    if (script_.kind == StepKind::Demo) playback_.set_range(0, static_cast<int>(made.path.size()));
    run_->set_case(std::move(made));
    board_changed();
    if (script_.kind == StepKind::Search) start_race();
    if (services_.settings.motion != Motion::Off) playback_.play(lesson_first_frame);
}

void StepSession::leave() {
    playback_.pause();
    if (coach_) coach_->end_preview();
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
    if (coach_) coach_->update();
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
                       if (const auto& made = run_->made(); made && done())
                           coach_->play_out(made->task.start, made->path, made->plan);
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
    if (coach_->preview() != nullptr) return coach_->end_preview();
    const Board before = run_->board();
    change();
    if (run_->board() != before) board_changed();
}

void StepSession::board_changed() {
    rank_ = run_->rank();
    coach_->look_again();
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
    coach_->climb();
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
    // The figure is the length of one way of following the method, and a taught par allows for them all.
    const FigureRecipe* par = lesson_->figure(script_, "par");
    if (run_ && run_->attempt().task().par && !par->declared)
        values["par"] = {static_cast<double>(*run_->attempt().task().par)};
    return values;
}

}  // namespace fifteen::learn
