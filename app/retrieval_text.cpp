#include "app/retrieval_text.h"

#include "app/command_line.h"
#include "core/analysis/retrievals.h"
#include "core/analysis/secret_scan.h"
#include "core/base/phrasebook.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace workset {

QString retrievalTable(const Retrieval& retrieval)
{
    QStringList lines{describeRetrieval(retrieval)};
    if (!retrieval.caveat.isEmpty())
        lines += shownText(retrieval.caveat);
    QList<QStringList> rows{{Tr::tr("In", "made the cut"), Tr::tr("Score"), Tr::tr("Candidate"), ""}};
    for (size_t i = 0; i < retrieval.candidates.size(); ++i) {
        const RankedCandidate& candidate = retrieval.candidates[i];
        if (const QString rule = ruleBefore(retrieval, i); !rule.isEmpty())
            rows.append({"", "", "── " + rule + " ──", ""});
        rows.append({candidate.madeTheCut ? Tr::tr("yes") : Tr::tr("no"), formatScore(candidate.score, retrieval),
                     oneLine(placeOfCandidate(candidate), 200),
                     candidate.place.path.isEmpty() ? QString() : oneLine(candidate.name, 60)});
    }
    lines += retrieval.candidates.empty() ? Tr::tr("Nothing matched.") : formatTable(rows, "lrll");
    return lines.join(u'\n');
}

QStringList retrievalSections(const Trace& trace, const std::vector<CallId>& calls)
{
    QStringList sections;
    for (const RetrievalUse& use : retrievalsIn(trace, calls)) {
        const Block& block = trace.blocks[use.blocks.front()];
        const QString subject =
            use.blocks.size() == 1 ? discreetTitleOf(block) : Tr::tr("%Ln block(s)", nullptr, int(use.blocks.size()));
        sections +=
            Tr::tr("Candidates for %1, which entered at call %2").arg(subject, QString::number(numberOf(use.call))) +
            u'\n' + retrievalTable(*block.retrieval);
    }
    return sections;
}

} // namespace workset
