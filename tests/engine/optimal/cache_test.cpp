#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <atomic>
#include <future>

#include "engine/optimal/searching.hpp"
#include "engine/optimal/table_cache.hpp"
#include "support/no_threads.hpp"

namespace fifteen::test {
namespace {

/// A real table, small enough to build in milliseconds and large enough for several checksums.
class SixTiles final : public optimal::Cacheable {
public:
    explicit SixTiles(std::atomic<int>& builds) : builds_(builds) {}

    std::span<std::byte> stored() override { return bits_; }
    [[nodiscard]] std::size_t memory_for_building() const override { return 100'000'000; }
    bool build(const optimal::BuildControl& control) override {
        ++builds_;
        return optimal::build_table(grid_, pattern_, bits_, control);
    }

private:
    std::atomic<int>& builds_;
    optimal::Grid grid_{classic_size};
    optimal::PatternTiles pattern_{0x0333, 15};
    std::vector<std::byte> bits_ = std::vector<std::byte>(optimal::PatternTable::size_in_bytes(grid_, pattern_));
};

optimal::TableStatus settle(optimal::TableCache& cache) {
    cache.prepare();
    return cache.wait([](const optimal::TableStatus& status) { return !status.busy(); }, {});
}

struct CacheBench {
    TempFolder folder;
    std::atomic<int> builds = 0;
    optimal::CachePlan plan{folder.path() / "deep/down/six.bin", 1,
                            [this] { return std::make_shared<SixTiles>(builds); }};

    static bool right(const optimal::TableCache& cache) {
        static const std::vector<std::byte> expected = [] {
            std::atomic<int> uncounted = 0;
            SixTiles tables(uncounted);
            tables.build({});
            return std::vector(tables.stored().begin(), tables.stored().end());
        }();
        return cache.tables() && std::ranges::equal(cache.tables()->stored(), expected);
    }

    /// As one run of the program would. Returns whether it had to build.
    bool run() {
        const int before = builds;
        optimal::TableCache cache(plan);
        const optimal::TableStatus status = settle(cache);
        CHECK(status.state == optimal::TableState::Ready);
        CHECK_FALSE(status.not_saved);
        CHECK(right(cache));
        return builds > before;
    }

    [[nodiscard]] std::ptrdiff_t files() const {
        return std::distance(std::filesystem::directory_iterator(plan.file.parent_path()), {});
    }
};

}  // namespace

TEST_CASE_FIXTURE(CacheBench, "tables are built once and then read from their file") {
    CHECK(run());
    CHECK_FALSE(run());
}

TEST_CASE_FIXTURE(CacheBench, "tables are built and read where the system gives no thread") {
    const NoThreads refused;
    CHECK(run());
    CHECK_FALSE(run());
}

TEST_CASE_FIXTURE(CacheBench, "a truncated, altered or rearranged file is built again") {
    run();
    const std::string sound = contents(plan.file);
    std::vector<std::string> damaged{"", sound.substr(0, sound.size() / 2), sound.substr(0, sound.size() - 1),
                                     sound + '\0', std::string(sound.size(), '\0')};
    for (const std::size_t at :
         {std::size_t{0}, std::size_t{262'143}, sound.size() / 2, sound.size() - 100, sound.size() - 1})
        damaged.emplace_back(sound)[at] ^= 0x10;
    std::string& exchanged = damaged.emplace_back(sound);
    std::swap_ranges(exchanged.begin(), exchanged.begin() + 262'144, exchanged.begin() + 262'144);
    for (const std::string& bytes : damaged) {
        write(plan.file, bytes);
        CHECK(run());
        CHECK((contents(plan.file) == sound));
    }
}

TEST_CASE_FIXTURE(CacheBench, "a file of another version is built again") {
    run();
    ++plan.version;
    CHECK(run());
}

TEST_CASE_FIXTURE(CacheBench, "an earlier version's file, lock and draft make way for the new file") {
    run();
    write(plan.file.string() + ".draft-1-0", "half a table");
    plan.outdated = {plan.file};
    plan.file.replace_filename("six-v2.bin");
    ++plan.version;
    CHECK(run());
    CHECK_FALSE(std::filesystem::exists(plan.outdated.front()));
    CHECK(files() == 2);
}

TEST_CASE_FIXTURE(CacheBench, "what happens to the file later does not reach the tables in use") {
    run();
    optimal::TableCache cache(plan);
    settle(cache);
    write(plan.file, "gone");
    CHECK(right(cache));
}

TEST_CASE_FIXTURE(CacheBench, "what a killed build left is cleared away") {
    std::filesystem::create_directories(plan.file.parent_path());
    write(plan.file.string() + ".lock", "");
    write(plan.file.string() + ".draft-1-0", "half a table");
    CHECK(run());
    CHECK(files() == 2);
}

TEST_CASE_FIXTURE(CacheBench, "of several that start at once, one builds and the others read its file") {
    plan.patience = std::chrono::hours(1);
    std::vector<std::future<bool>> runs(4);
    for (auto& one : runs)
        one = std::async(std::launch::async, [&] {
            optimal::TableCache cache(plan);
            return settle(cache).state == optimal::TableState::Ready && right(cache);
        });
    for (auto& one : runs) CHECK(one.get());
    CHECK(builds == 1);
}

TEST_CASE_FIXTURE(CacheBench, "a builder that never finishes is not waited for for ever") {
    const auto stuck = FileLock::attempt(plan.file.string() + ".lock");
    REQUIRE(stuck->held());
    {
        optimal::TableCache cache(plan);
        cache.prepare();
        const auto waits = [](const optimal::TableStatus& status) {
            return status.state != optimal::TableState::Loading;
        };
        CHECK(cache.wait(waits, {}).state == optimal::TableState::Waiting);
    }
    plan.patience = std::chrono::milliseconds(50);
    CHECK(run());
}

#ifndef _WIN32  // which has no limit on the size of files to set
TEST_CASE_FIXTURE(CacheBench, "with no room on disk the tables work, and no part of a file stays") {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{300'000, usual.rlim_max};
    optimal::TableCache cache(plan);
    setrlimit(RLIMIT_FSIZE, &tight);
    const optimal::TableStatus status = settle(cache);
    setrlimit(RLIMIT_FSIZE, &usual);
    CHECK(right(cache));
    CHECK(status.not_saved.value().fault == FileFault::NoRoom);
    CHECK_FALSE(status.file_size);
    CHECK(files() == 1);
}
#endif

TEST_CASE_FIXTURE(CacheBench, "where no folder can be made the tables still work") {
    write(folder.path() / "deep", "a file in the way");
    optimal::TableCache cache(plan);
    CHECK(settle(cache).not_saved);
    CHECK(right(cache));
}

TEST_CASE_FIXTURE(CacheBench, "too little memory is reported, and reading takes less than building") {
    const auto state_with = [&](std::uint64_t free) {
        optimal::CachePlan tight = plan;
        tight.free_memory = [free] { return free; };
        optimal::TableCache cache(tight);
        return settle(cache).state;
    };
    CHECK(state_with(90'000'000) == optimal::TableState::NoMemory);
    run();
    CHECK(state_with(90'000'000) == optimal::TableState::Ready);
    CHECK(state_with(1'000'000) == optimal::TableState::NoMemory);

    plan.allocate = []() -> std::shared_ptr<optimal::Cacheable> { throw std::bad_alloc(); };
    CHECK(state_with(1'000'000'000) == optimal::TableState::NoMemory);
}

TEST_CASE_FIXTURE(CacheBench, "the small-tables policy builds nothing and lets go of what there is") {
    optimal::TableCache cache(plan);
    cache.set_policy(optimal::TablePolicy::SmallOnly);
    CHECK(settle(cache).state == optimal::TableState::Absent);
    CHECK(builds == 0);
    for (int i = 0; i < 10; ++i) {
        cache.set_policy(optimal::TablePolicy::Large);
        if (i % 3 == 2) settle(cache);
        cache.prepare();
        cache.set_policy(optimal::TablePolicy::SmallOnly);
        CHECK_FALSE(cache.tables());
    }
    cache.set_policy(optimal::TablePolicy::Large);
    settle(cache);
    CHECK(right(cache));
}

}  // namespace fifteen::test
