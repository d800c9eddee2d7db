#include "ui/panels/reduction_wording.h"

#include "core/base/tr.h"

#include <QDateTime>

namespace workset {
namespace {

bool isExtractive(const Block& block)
{
    return block.why.rule == Rule::SummarisedByExtraction || block.why.rule == Rule::CardedByExtraction;
}

QString timeOfMaterial(const Trace& trace, Millis time)
{
    const CallTimes first = trace.calls.empty() ? CallTimes() : trace.calls[CallId{0}].times;
    return first.simulated ? Tr::tr("at %1, simulated").arg(formatDuration(time - first.started.value_or(time)))
                           : QDateTime::fromMSecsSinceEpoch(time).toString("HH:mm:ss, yyyy-MM-dd");
}

} // namespace

QString reductionName(ReductionKind kind, const Block& standIn)
{
    switch (kind) {
    case ReductionKind::Offload:
        return standIn.why.rule == Rule::Masked   ? Tr::tr("Placeholder")
               : standIn.why.rule == Rule::Folded ? Tr::tr("Index")
                                                  : Tr::tr("Pointer");
    case ReductionKind::Truncation: return Tr::tr("Truncated");
    case ReductionKind::Summary:
        return standIn.why.rule == Rule::HarnessSummary ? Tr::tr("Harness's summary")
               : isExtractive(standIn)                  ? Tr::tr("Extractive summary")
                                                        : Tr::tr("Summary");
    case ReductionKind::Cards: return Tr::tr("Cards");
    case ReductionKind::Provider: return Tr::tr("Provider's compaction");
    case ReductionKind::Rewrite: return Tr::tr("Cut by the harness");
    }
    return {};
}

QString explainReduction(ReductionKind kind, const Block& standIn)
{
    switch (kind) {
    case ReductionKind::Offload:
        return Tr::tr("The text was saved whole, outside the window. Nothing is lost, but the model has to ask for "
                      "it, and that takes a call.");
    case ReductionKind::Truncation:
        return Tr::tr("The middle was cut out to fit a limit, whatever it said. A marker tells the model so.");
    case ReductionKind::Summary:
        return isExtractive(standIn)
                   ? Tr::tr("Workset put a summary in place of the earlier calls. No model wrote it: sentences were "
                            "copied by how well they match the task.")
                   : Tr::tr("The application had a model summarise the earlier calls. Nobody has checked the summary.");
    case ReductionKind::Cards:
        return isExtractive(standIn)
                   ? Tr::tr("The source was replaced by evidence cards. No model wrote them: sentences were copied by "
                            "how well they match the task, with the exceptions that follow them.")
                   : Tr::tr("A model turned the source into evidence cards. Workset checks the quotes; only you can "
                            "check the claims.");
    case ReductionKind::Provider:
        return Tr::tr("The provider compacted the history on its own side. The result is carried as it came, and "
                      "Workset cannot tell what it kept.");
    case ReductionKind::Rewrite:
        return Tr::tr("The harness put a much shorter text in the place of one that it had already sent.");
    }
    return {};
}

QString sizeChangeOf(const Reduction& reduction)
{
    return (reduction.before ? formatCount(*reduction.before) : Tr::tr("unknown")) + " → " +
           formatCount(reduction.after);
}

QString materialTitle(const Trace& trace, MaterialId id)
{
    const Material& material = trace.materials[id];
    return material.key + u' ' + sourceNameOf(trace.blocks[material.block]);
}

QStringList materialFacts(const Trace& trace, MaterialId id)
{
    const Material& material = trace.materials[id];
    QStringList facts{Tr::tr("v%1").arg(material.version), nameOf(material.status)};
    if (material.time)
        facts += timeOfMaterial(trace, *material.time);
    return facts;
}

QString nameOf(MaterialStatus status)
{
    switch (status) {
    case MaterialStatus::Unchecked: return Tr::tr("unchecked");
    case MaterialStatus::Checked: return Tr::tr("checked");
    case MaterialStatus::Superseded: return Tr::tr("superseded");
    }
    return {};
}

QString nameOf(FactKind kind)
{
    switch (kind) {
    case FactKind::Negation: return Tr::tr("Negations and conditions");
    case FactKind::Requirement: return Tr::tr("Requirements");
    case FactKind::Date: return Tr::tr("Dates");
    case FactKind::Number: return Tr::tr("Numbers");
    case FactKind::Quote: return Tr::tr("Quotes");
    case FactKind::Path: return Tr::tr("Paths");
    }
    return {};
}

} // namespace workset
