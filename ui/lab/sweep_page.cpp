#include "core/base/tr.h"
#include "core/lab/number_list.h"
#include "core/lab/sweep.h"
#include "ui/kit/painting.h"
#include "ui/lab/experiment_page.h"
#include "ui/lab/lab_fields.h"
#include "ui/lab/pages.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

#include <cmath>

namespace workset {
namespace {

/// The measured points, which the worker writes and the slider prices again.
struct SharedSweep {
    void set(const Sweep& latest)
    {
        const std::scoped_lock lock(mutex);
        sweep = latest;
    }
    Sweep get()
    {
        const std::scoped_lock lock(mutex);
        return sweep;
    }

    std::mutex mutex;
    Sweep sweep;
};

QLineEdit* keepField()
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(Tr::tr("the explorer's answer"));
    return field;
}

class SweepPage : public ExperimentPage {
public:
    explicit SweepPage(Controller& controller)
        : ExperimentPage(controller, {"sweep", Tr::tr("Crossover"),
                                      Tr::tr("From what size on does fetching cost less than preloading?")}),
          m_strategies(
              add(Tr::tr("Strategies"), new StrategyChooser(controller, {"eager", "jit"}), StrategyChooser::help())),
          m_sizes(add(Tr::tr("Files"), new NumbersField("10, 30, 100, 300, 1k, 3k, 10k", 1, SweepPlan::mostFiles),
                      Tr::tr("Smaller workspaces are subsets of this one. Larger ones add generated files to it."))),
          m_keep(add(
              Tr::tr("Keep"), keepField(),
              Tr::tr("Globs for the files that hold the answer, with spaces between them. Every subset has these."))),
          m_seed(add(Tr::tr("Seed"), numberField(1, 1, 1'000'000), entryOf(Term::Seed).explanation)),
          m_roundTrip(new QSlider(Qt::Horizontal))
    {
        m_roundTrip->setRange(0, 4 * stepsADecade + 1);
        m_roundTrip->setMaximumWidth(360);
        m_roundTrip->setAccessibleName(Tr::tr("Price of a round trip"));
        liveControls()->setToolTip(
            plainTip(Tr::tr("What waiting for one more call is worth to you, besides its tokens.")));
        auto* price = new QLabel;
        auto* row = new QWidget;
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        layout->addWidget(m_roundTrip, 2);
        layout->addWidget(price, 1);
        addLive(Tr::tr("Price of a round trip"), row);
        const auto showPrice = [this, price] {
            price->setText(roundTrip() > 0 ? formatCost(roundTrip()) : Tr::tr("free: only tokens count"));
        };
        showPrice();
        connect(m_roundTrip, &QSlider::valueChanged, this, showPrice);
        connect(m_roundTrip, &QSlider::valueChanged, this, &ExperimentPage::liveControlChanged);
    }

    Result<Work> prepare() override
    {
        const Result<std::vector<int>> sizes = wholeNumbers<int>(m_sizes->numbers());
        const Result<std::vector<Strategy>> strategies = sizes ? m_strategies->strategies() : sizes.error();
        if (!strategies)
            return strategies.error();
        const SweepPlan plan{*strategies, *sizes, m_keep->text().split(u' ', Qt::SkipEmptyParts),
                             quint64(m_seed->value())};
        return Work(
            [plan, shared = m_measured, workspace = workspace(), task = task()](Laboratory& lab) -> Result<LabResult> {
                const Result<Sweep> sweep = runSweep(lab, workspace, task, plan, [&](const Sweep& soFar) {
                    shared->set(soFar);
                    lab.options().partial(resultOf(soFar, 0));
                });
                if (!sweep)
                    return sweep.error();
                shared->set(*sweep);
                LabResult result = resultOf(*sweep, 0);
                lab.noteStop(result);
                return result;
            });
    }

    LabResult derive(const LabResult& measured) const override
    {
        LabResult priced = resultOf(m_measured->get(), roundTrip());
        priced.warnings = measured.warnings;
        priced.isComplete = measured.isComplete;
        return priced;
    }

private:
    static constexpr int stepsADecade = 10;

    /// Nothing, and then from a hundredth of a cent to a dollar.
    Dollars roundTrip() const
    {
        return m_roundTrip->value() == 0 ? 0 : 1e-4 * std::pow(10, double(m_roundTrip->value() - 1) / stepsADecade);
    }

    StrategyChooser* m_strategies;
    NumbersField* m_sizes;
    QLineEdit* m_keep;
    QSpinBox* m_seed;
    QSlider* m_roundTrip;
    std::shared_ptr<SharedSweep> m_measured = std::make_shared<SharedSweep>();
};

} // namespace

ExperimentPage* makeSweepPage(Controller& controller)
{
    return new SweepPage(controller);
}

} // namespace workset
