#include "core/analysis/coverage.h"

#include <QSet>

namespace workset {
namespace {

class CoverageBuilder {
public:
    explicit CoverageBuilder(const Trace& trace) : m_trace(trace) {}

    void add(BlockId block, CallId call, Visibility ofLines)
    {
        for (const FileSpan& span : m_trace.blocks[block].origin.files) {
            const bool showsLines = span.firstLine > 0;
            if (!showsLines && ofLines != Visibility::Lines)
                continue;
            const Visibility visibility = showsLines ? ofLines : Visibility::PathOnly;
            FileCoverage& file = m_files[span.path];
            file.totalLines = std::max(file.totalLines, span.totalLines);
            if (visibility < file.visibility)
                continue;
            if (visibility > file.visibility)
                file = {visibility, {}, file.totalLines, block, call};
            if (!showsLines)
                continue;
            const auto isShorter = [&](const auto& range) { return range.second - range.first + 1 < span.lineCount(); };
            if (std::ranges::all_of(file.ranges, isShorter))
                std::tie(file.block, file.call) = std::tie(block, call);
            file.ranges.emplace_back(span.firstLine, span.lastLine);
        }
    }

    QHash<QString, FileCoverage> finish() &&
    {
        for (FileCoverage& file : m_files) {
            std::ranges::sort(file.ranges);
            std::vector<std::pair<int, int>> merged;
            for (const auto& range : file.ranges) {
                if (!merged.empty() && range.first - 1 <= merged.back().second)
                    merged.back().second = std::max(merged.back().second, range.second);
                else
                    merged.push_back(range);
            }
            file.ranges = std::move(merged);
            if (file.visibility == Visibility::Lines && file.totalLines > 0 && file.lineCount() >= file.totalLines)
                file.visibility = Visibility::Whole;
        }
        return std::move(m_files);
    }

private:
    const Trace& m_trace;
    QHash<QString, FileCoverage> m_files;
};

} // namespace

int FileCoverage::lineCount() const
{
    int count = 0;
    for (const auto& [first, last] : ranges)
        count += last - first + 1;
    return count;
}

QHash<QString, FileCoverage> coverageAt(const Trace& trace, CallId call)
{
    CoverageBuilder builder(trace);
    QSet<AgentId> reported;
    for (const Slot& slot : trace.windowOf(call)) {
        const Block& block = trace.blocks[slot.block];
        builder.add(slot.block, call, Visibility::Lines);
        if (block.kind == BlockKind::Pointer && block.origin.material)
            builder.add(trace.materials[block.origin.material].block, call, Visibility::Offloaded);
        if (block.origin.subagent)
            reported.insert(block.origin.subagent);
    }
    for (CallId earlier{0}; !reported.isEmpty() && earlier < call; ++earlier.value) {
        if (reported.contains(trace.calls[earlier].agent)) {
            for (const Slot& slot : trace.calls[earlier].window.tail)
                builder.add(slot.block, earlier, Visibility::SubagentOnly);
        }
    }
    return std::move(builder).finish();
}

} // namespace workset
