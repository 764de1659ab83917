#include "platform/linux_limits.hpp"

#include <algorithm>
#include <fstream>
#include <string>

namespace fifteen {
namespace {

namespace fs = std::filesystem;

template <class Number>
void tighten(std::optional<Number>& limit, Number to) {
    limit = std::min(limit.value_or(to), to);
}

/// A group has the files of one version, and only of the controllers that it uses.
void add_group(ContainerLimits& limits, const fs::path& group) {
    for (const auto& [file, in_use] : {std::pair("memory.max", "anon"), {"memory.limit_in_bytes", "total_rss"}})
        if (const auto most = kernel_figure(group / file))
            tighten(limits.memory, *most - std::min(*most, kernel_figure(group / "memory.stat", in_use).value_or(0)));

    // No quota is written "max" in v2 and -1 in v1.
    std::int64_t quota = 0;
    std::int64_t period = 0;
    if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
        std::ifstream(group / "cpu.cfs_quota_us") >> quota;
        std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    if (quota > 0 && period > 0) tighten(limits.cores, static_cast<int>((quota + period - 1) / period));
}

}  // namespace

std::optional<std::uint64_t> kernel_figure(const fs::path& path, std::string_view label) {
    std::ifstream file(path);
    for (std::string word; !label.empty() && word != label && file >> word;) {
    }
    std::uint64_t figure = 0;
    return file >> figure ? std::optional(figure) : std::nullopt;
}

ContainerLimits container_limits(const fs::path& root) {
    ContainerLimits limits;
    // Lines such as "4:cpu,cpuacct:/docker/1f". In v1 the controllers name a folder; in v2 there are none.
    std::ifstream list(root / "proc/self/cgroup");
    for (std::string number, controllers, name;
         std::getline(list, number, ':') && std::getline(list, controllers, ':') && std::getline(list, name);)
        // Inside a container the group's own folder is often mounted as the top one.
        for (fs::path group = fs::path(name).relative_path();; group = group.parent_path()) {
            add_group(limits, root / "sys/fs/cgroup" / controllers / group);
            if (group.empty()) break;
        }
    return limits;
}

}  // namespace fifteen
