#include "engine/optimal/anytime_search.hpp"

#include <atomic>
#include <cmath>
#include <new>

#include "engine/optimal/near_search.hpp"

namespace fifteen::optimal {
namespace {

using SearchClock = RunningQuery::Clock;
using Seconds = std::chrono::duration<double>;

/// A beam this narrow takes a few milliseconds on 10×10.
constexpr std::size_t narrowest_beam = 32;

/// Sets a beam's width, depth by depth, so that it ends on time whatever the speed of the machine.
class Pace {
public:
    /// `depths` is the number that an earlier beam took on this board.
    Pace(SearchClock::time_point end, double depths) : end_(end), depths_(depths) {}

    std::size_t width(std::size_t held) {
        // The early moves are the hard ones to choose, so each depth gets a little more than its share.
        constexpr double early_share = 1.3;
        constexpr double depths_in_hand = 8;
        constexpr double memory = 0.75;
        const auto now = SearchClock::now();
        seconds_ = seconds_ * memory + Seconds(now - std::exchange(last_, now)).count();
        boards_ = boards_ * memory + static_cast<double>(held);
        ++done_;
        const double for_this_depth =
            Seconds(end_ - now).count() * early_share / std::max(depths_ - done_, depths_in_hand);
        const double affordable = for_this_depth * boards_ / std::max(seconds_, 1e-9);
        return static_cast<std::size_t>(std::clamp(affordable, double{narrowest_beam}, 1e9));
    }

private:
    SearchClock::time_point end_;
    double depths_;
    double done_ = 0;
    SearchClock::time_point last_ = SearchClock::now();
    double seconds_ = 0;
    double boards_ = 0;
};

class AnytimeSearch {
public:
    AnytimeSearch(RunningQuery& running, const AnytimeMeans& means)
        : running_(running), means_(means), memory_(means.memory) {}

    /// Each round is eight times as long as the last, so that paths come early and the last round has most of the time.
    void run() {
        constexpr int growth = 8;
        const auto began = SearchClock::now();
        shorten({});
        while (!running_.over()) {
            const auto spent = SearchClock::now() - began;
            const auto left = running_.deadline() - SearchClock::now();
            auto round = left;
            while (round / growth > 2 * spent) round /= growth;
            if (means_.tables_coming()) round = std::min(round, spent);
            if (round < left) {
                shorten(round / 3);
                prove(round * 2 / 3);
            } else if (proof_in_reach()) {
                shorten(left / 6);
                prove(left);
            } else {
                shorten(left);
                // Time is left over if the beam was as wide as memory allows.
                prove((running_.deadline() - SearchClock::now()) / growth);
            }
        }
    }

private:
    /// The last round has time for two more passes, and the path may yet lose two moves.
    [[nodiscard]] bool proof_in_reach() const {
        const Answer& answer = running_.answer();
        return answer.upper && (*answer.upper - answer.lower <= 6 || running_.problem().size.cells() <= max_grid_cells);
    }

    void prove(SearchClock::duration time) {
        const auto end = SearchClock::now() + time;
        if (!running_.over()) means_.prove([end](std::uint64_t) { return SearchClock::now() >= end; });
    }

    void shorten(SearchClock::duration time) {
        // A beam that overruns the deadline is lost.
        const auto end = SearchClock::now() + time - time / 50;
        const auto tables = means_.tables();
        try {
            running_.shorten([&](const SearchLimits& limits, const RunningQuery::Offer& offer) {
                run_beams({tables.get(), {{}, limits.interrupted, limits.threads, memory_}, &offer}, end);
            });
        } catch (const std::bad_alloc&) {
            constexpr std::size_t least_memory = 1 << 20;
            memory_ /= 4;
            if (memory_ < least_memory) throw;
        }
    }

    struct Round {
        const FiveTables* tables;
        /// With no width yet.
        BeamControl control;
        const RunningQuery::Offer* offer;
    };

    /// On the tables alone one wide beam is best, which the threads share. Line by line, width gains little and luck
    /// much, so the time goes as much on more beams as on wider ones, and each thread runs its own.
    void run_beams(Round round, SearchClock::time_point end) {
        constexpr double seconds_a_cell = 0.0004;
        std::atomic<int>& depths = depths_[round.tables != nullptr ? 1 : 0];
        if (depths == 0) beam(round, [&](std::size_t) { return first_width_; }, depths);
        if (depths == 0) {
            first_width_ = std::min(2 * first_width_, 1024 * narrowest_beam);
            return;
        }
        const Size size = running_.problem().size;
        const bool by_lines = round.tables == nullptr || size.height > five_size.height;
        const int apart = by_lines ? std::min(std::exchange(round.control.threads, 1), core_count()) : 1;
        round.control.memory /= apart;
        run_together(apart, [&] {
            const double beams = Seconds(end - SearchClock::now()).count() / (seconds_a_cell * size.cells());
            for (int left = by_lines ? static_cast<int>(std::sqrt(std::max(beams, 1.0))) : 1; left > 0; --left) {
                const auto now = SearchClock::now();
                if (now >= end || round.control.interrupted(0)) return;
                Pace pace(now + (end - now) / left, depths);
                beam(round, [&](std::size_t held) { return pace.width(held); }, depths);
            }
        });
    }

    /// If it finds a route, it offers that and sets `depths` to how many it took.
    void beam(const Round& round, const std::function<std::size_t(std::size_t)>& width, std::atomic<int>& depths) {
        int taken = 0;
        BeamControl control = round.control;
        control.width = [&](std::size_t held) {
            ++taken;
            return width(held);
        };
        const auto route = near_route(running_.problem(), round.tables, Seed{++beams_}, control);
        if (!route) return;
        depths = taken;
        (*round.offer)(*route);
    }

    RunningQuery& running_;
    const AnytimeMeans& means_;
    std::size_t memory_;
    std::size_t first_width_ = narrowest_beam;
    std::atomic<std::uint64_t> beams_ = 0;
    /// How many depths the last beam took, without the tables and with them; 0 before the first.
    std::array<std::atomic<int>, 2> depths_{};
};

}  // namespace

void search_anytime(RunningQuery& running, const AnytimeMeans& means) { AnytimeSearch(running, means).run(); }

void search_at_a_glance(RunningQuery& running) {
    running.shorten([&](const SearchLimits&, const RunningQuery::Offer& offer) {
        constexpr std::size_t memory = 1 << 20;
        const BeamControl control{[](std::size_t) { return 4 * narrowest_beam; }, [](std::uint64_t) { return false; },
                                  1, memory};
        if (const auto route = near_route(running.problem(), nullptr, Seed{1}, control)) offer(*route);
    });
}

}  // namespace fifteen::optimal
