#include "core/base/tr.h"
#include "core/lab/number_list.h"
#include "core/lab/recall.h"
#include "ui/kit/column_help.h"
#include "ui/lab/experiment_page.h"
#include "ui/lab/lab_fields.h"
#include "ui/lab/pages.h"

namespace workset {
namespace {

class RecallPage : public ExperimentPage {
public:
    explicit RecallPage(Controller& controller)
        : ExperimentPage(controller,
                         {"recall", Tr::tr("Position and noise"),
                          Tr::tr("Does the model find a fact as the text around it grows?"), Uses::Workspace}),
          m_sizes(add(Tr::tr("Tokens of text"),
                      new NumbersField("500, 2k, 8k, 32k", RecallPlan::leastSize, RecallPlan::mostSize),
                      explainColumn("text_tokens"))),
          m_depths(
              add(Tr::tr("Depths in percent"), new NumbersField("0, 25, 50, 75, 100", 0, 100), explainColumn("depth"))),
          m_trials(add(Tr::tr("Trials"), numberField(RecallPlan().trials, 1, RecallPlan::mostTrials),
                       Tr::tr("Each has another fact, and other text."))),
          m_seed(add(Tr::tr("Seed"), numberField(1, 1, 1'000'000), entryOf(Term::Seed).explanation))
    {}

    QString whyNotOffered() const override
    {
        return whyNoRecallTest(controller().setup().seat).value_or(Error()).message;
    }

    Result<Work> prepare() override
    {
        const Result<std::vector<Tokens>> sizes = wholeNumbers<Tokens>(m_sizes->numbers());
        const Result<std::vector<int>> depths = sizes ? wholeNumbers<int>(m_depths->numbers()) : sizes.error();
        if (!depths)
            return depths.error();
        const RecallPlan plan{*sizes, *depths, m_trials->value(), quint64(m_seed->value())};
        return Work([plan, workspace = workspace()](Laboratory& lab) { return runRecall(lab, workspace, plan); });
    }

private:
    NumbersField* m_sizes;
    NumbersField* m_depths;
    QSpinBox* m_trials;
    QSpinBox* m_seed;
};

} // namespace

ExperimentPage* makeRecallPage(Controller& controller)
{
    return new RecallPage(controller);
}

} // namespace workset
