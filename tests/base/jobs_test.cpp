#include "base/jobs.hpp"

#include <doctest/doctest.h>

#include <stdexcept>
#include <thread>
#include <vector>

#include "base/executor.hpp"

namespace fifteen::test {
namespace {

int until_cancelled(const std::stop_token& stop) {
    while (!stop.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return 0;
}

std::optional<int> outcome(Job<int>& job) {
    std::optional<int> result;
    while (job.pending()) {
        std::this_thread::yield();
        result = job.take();
    }
    return result;
}

}  // namespace

TEST_CASE("long jobs and the widest fan-out hold up no short job") {
    Jobs jobs;
    std::vector<Job<int>> endless(6);
    for (Job<int>& job : endless) job = jobs.start(until_cancelled);
    const Job<int> wide = jobs.start([](const std::stop_token& stop) {
        run_together(256, [&] { until_cancelled(stop); });
        return 0;
    });
    for (int i = 0; i < 100; ++i) {
        Job<int> quick = jobs.start([i](const std::stop_token&) { return i; });
        CHECK(outcome(quick) == i);
    }
}

TEST_CASE("a job that throws has failed, and its cause is told once") {
    Jobs jobs;
    jobs.set_prelude([] { throw std::runtime_error("no room"); });
    Job<int> job = jobs.start(until_cancelled);
    CHECK_FALSE(job.failed());
    CHECK_FALSE(outcome(job));
    CHECK(job.failed());
    CHECK(jobs.take_failure() == "no room");
    CHECK_FALSE(jobs.take_failure());

    jobs.set_prelude([] {});
    job = jobs.start([](const std::stop_token&) { return 15; });
    CHECK(outcome(job) == 15);
    CHECK_FALSE(job.failed());
}

TEST_CASE("the failure of a cancelled job is counted but not told") {
    Jobs jobs;
    jobs.start([](const std::stop_token& stop) -> int {
            until_cancelled(stop);
            throw std::runtime_error("late");
        })
        .cancel();
    while (!jobs.idle()) std::this_thread::yield();
    CHECK(jobs.failures() == 1);
    CHECK_FALSE(jobs.take_failure());
}

}  // namespace fifteen::test
