#ifdef __linux__

#include <cstdlib>

#include "platform/linux_limits.hpp"
#include "platform/system.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

class Variable {
public:
    Variable(const char* name, const char* value) : name_(name) {
        if (const char* old = std::getenv(name)) old_ = old;
        setenv(name, value, 1);
    }
    ~Variable() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;

private:
    const char* name_;
    std::optional<std::string> old_;
};

}  // namespace

TEST_CASE("user folders follow XDG, which ignores an empty or relative value") {
    const Variable home("HOME", "/home/ada");
    const Variable data("XDG_DATA_HOME", "");
    const Variable cache("XDG_CACHE_HOME", "/fast");
    const Variable state("XDG_STATE_HOME", "here");
    CHECK(user_folder(UserFolder::Data) == "/home/ada/.local/share/fifteen-coach");
    CHECK(user_folder(UserFolder::Cache) == "/fast/fifteen-coach");
    CHECK(user_folder(UserFolder::State) == "/home/ada/.local/state/fifteen-coach");
}

TEST_CASE("only a leading tilde on its own stands for home") {
    const Variable home("HOME", "/home/ada");
    CHECK(expand_home("~") == "/home/ada");
    CHECK(expand_home("~/games") == "/home/ada/games");
    CHECK(expand_home("~bob/~") == "~bob/~");
}

TEST_CASE("exports go to Downloads if there is one, else home") {
    const TempFolder folder;
    const Variable home("HOME", folder.path().c_str());
    const Variable config("XDG_CONFIG_HOME", "");
    const Variable unset("XDG_DOWNLOAD_DIR", "");
    CHECK(downloads_folder() == folder.path());
    std::filesystem::create_directory(folder.path() / "Downloads");
    CHECK(downloads_folder() == folder.path() / "Downloads");

    write(folder.path() / ".config/user-dirs.dirs",
          "# XDG_DOWNLOAD_DIR=\"/\"\nXDG_MUSIC_DIR=\"/\"\n XDG_DOWNLOAD_DIR=\"$HOME/Мои \\\"загрузки\\\"\"\n");
    CHECK(downloads_folder() == folder.path() / "Downloads");
    std::filesystem::create_directory(folder.path() / "Мои \"загрузки\"");
    CHECK(downloads_folder() == folder.path() / "Мои \"загрузки\"");
    const Variable chosen("XDG_DOWNLOAD_DIR", (folder.path() / ".config").c_str());
    CHECK(downloads_folder() == folder.path() / ".config");
}

TEST_CASE("a container's limits are the tightest of its control groups") {
    const TempFolder root;
    const auto groups = root.path() / "sys/fs/cgroup";
    CHECK_FALSE(container_limits(root.path()).memory);
    SUBCASE("v2") {
        write(root.path() / "proc/self/cgroup", "0::/class/ada\n");
        write(groups / "class/ada/memory.max", "max\n");
        write(groups / "class/ada/cpu.max", "max 100000\n");
        CHECK_FALSE(container_limits(root.path()).cores);
        write(groups / "class/memory.max", "1000\n");
        write(groups / "class/memory.stat", "file 500\nanon 300\n");
        write(groups / "class/cpu.max", "150000 100000\n");
        write(groups / "cpu.max", "800000 100000\n");
    }
    SUBCASE("v1, with the container's group mounted at the top") {
        write(root.path() / "proc/self/cgroup", "5:memory:/docker/1f\n4:cpu,cpuacct:/docker/1f\n0::/\n");
        write(groups / "cpu,cpuacct/cpu.cfs_period_us", "50000\n");
        write(groups / "cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
        CHECK_FALSE(container_limits(root.path()).cores);
        write(groups / "cpu,cpuacct/cpu.cfs_quota_us", "100000\n");
        write(groups / "memory/memory.limit_in_bytes", "1000\n");
        write(groups / "memory/memory.stat", "rss 100\ntotal_rss 300\n");
    }
    CHECK(container_limits(root.path()).memory == 700);
    CHECK(container_limits(root.path()).cores == 2);
}

}  // namespace fifteen::test

#endif
