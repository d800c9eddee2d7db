#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/lab/number_list.h"
#include "core/lab/replay/cache_terms.h"
#include "core/lab/replay/volatile_lines.h"
#include "core/lab/replay/what_if.h"
#include "ui/lab/experiment_page.h"
#include "ui/lab/lab_fields.h"
#include "ui/lab/pages.h"
#include "ui/lab/typed_field.h"

namespace workset {
namespace {

/// The file's run, or with no path the window's.
Result<Snapshot> runToReplay(const QString& path, const Snapshot& open, const std::stop_token& stop)
{
    if (path.isEmpty())
        return withoutPreview(open);
    const Result<std::vector<NamedRun>> runs = loadRuns({path}, stop);
    return runs ? Result<Snapshot>(runs->front().snapshot) : runs.error();
}

Result<Tokens> parseBudget(QString text)
{
    const auto numbers = wholeNumbers<Tokens>(parseNumberList(text.remove(u','), {}, 1, 1e9));
    if (!numbers || numbers->size() != 1)
        return Error{Tr::tr("expected a number of tokens, such as 4000 or 4k, found “%1”").arg(text)};
    return numbers->front();
}

class WhatIfPage : public ExperimentPage {
public:
    explicit WhatIfPage(Controller& controller)
        : ExperimentPage(controller, {"whatif", Tr::tr("What if"),
                                      Tr::tr("What would the same actions have cost under other terms?"), Uses::Nothing,
                                      Tr::tr("Change one or more of the terms above, and press Run.")}),
          m_trace(add(Tr::tr("Trace or log"), new PathField(PathField::Trace, Tr::tr("The one in the main window")),
                      Tr::tr("The run to replay. Its replies and results stay as they were."))),
          m_budget(add(Tr::tr("Offload budget"), new TypedField("budget", {"1k", "4k", "20k", "100k"}, 8),
                       entryOf(Term::OffloadBudget).explanation)),
          m_marks(
              add(Tr::tr("Cache marks"),
                  new TypedField("marks",
                                 {"system, last", "system, instructions, preload, last", "last", "system", "none"}, 12),
                  entryOf(Term::CacheMark).explanation + u'\n' +
                      Tr::tr("None, or up to four of %1.").arg(formatList(allKeys<MarkPlace>())))),
          m_lifetime(add(Tr::tr("Cache lifetime"), new TypedField("lifetime", {"1m", "5m", "30m", "1h", "24h"}, 8),
                         entryOf(Term::CacheLifetime).explanation)),
          m_profile(add(Tr::tr("Profile"), new TypedField("profile", profileNames(), 14),
                        Tr::tr("Count, cache and price every call under this profile."))),
          m_prices(add(Tr::tr("Prices"),
                       new TypedField("prices", {"input=3, output=15, cache_read=0.3, cache_write=3.75"}, 14),
                       Tr::tr("Dollars for a million tokens, as in cache_read=0.3."))),
          m_move(add(Tr::tr("Line to move to the end"), new TypedField("move", {}, 24),
                     Tr::tr("Choose a line that was found to change, or type part of any line of the prompt."))),
          m_search([this](const QStringList& lines) { m_move->setSuggestions(lines); })
    {
        m_trace->setMinimumWidth(fontMetrics().height() * 18);
        connect(m_trace, &PathField::changed, this, [this] {
            findLines();
            emit offerChanged();
        });
        connect(&controller.selection(), &Selection::runChanged, this, [this] {
            if (m_trace->path().isEmpty() && isVisible() && !this->controller().selection().run().isMoving)
                findLines();
        });
    }

    QString whyNotOffered() const override
    {
        const Selection& selection = controller().selection();
        const bool hasCall = std::ranges::any_of(
            selection.calls(), [&](CallId id) { return selection.trace().calls[id].status == CallStatus::Ok; });
        return hasCall || !m_trace->path().isEmpty()
                   ? QString()
                   : Tr::tr("Run a task in the main window, or choose a trace or a log to replay.");
    }

    Result<Work> prepare() override
    {
        ReplayTerms terms;
        for (const Result<>& read :
             {m_budget->read(terms.offloadBudget, parseBudget), m_marks->read(terms.marks, parseKeys<MarkPlace>),
              m_lifetime->read(terms.lifetimeSeconds, parseLifetime),
              m_profile->read(terms.profile, [](const QString& name) { return ProfileLibrary().find(name); }),
              m_prices->read(terms.prices, parsePriceChange)}) {
            if (!read)
                return read.error();
        }
        if (const int chosen = m_move->findText(m_move->currentText()); chosen > 0)
            terms.movedLines = {size_t(chosen - 1)};
        else if (chosen == 0)
            terms.movesAllVolatile = true;
        else if (!m_move->currentText().trimmed().isEmpty())
            terms.movedTexts = {m_move->currentText()};
        return Work([terms, path = m_trace->path(), open = controller().selection().snapshot()](Laboratory& lab) {
            const Result<Snapshot> run = runToReplay(path, open, lab.options().observer.stop);
            return run ? whatIf(lab, *run, terms) : run.error();
        });
    }

protected:
    void showEvent(QShowEvent*) override { findLines(); }

private:
    static QStringList profileNames()
    {
        QStringList names;
        for (const ProfileLibrary library; const Profile& profile : library.all())
            names.append(profile.name);
        return names;
    }

    void findLines()
    {
        m_search.start(
            [path = m_trace->path(), open = controller().selection().snapshot()](const std::stop_token& stop) {
                const Result<Snapshot> run = runToReplay(path, open, stop);
                QStringList lines;
                for (const VolatileLine& line : run ? findVolatileLines(run->trace) : std::vector<VolatileLine>())
                    lines.append(QString("%1. %2").arg(QString::number(lines.size() + 1), oneLine(line.before, 60)));
                if (!lines.isEmpty())
                    lines.prepend(Tr::tr("Every line that changes"));
                return lines;
            });
    }

    PathField* m_trace;
    TypedField* m_budget;
    TypedField* m_marks;
    TypedField* m_lifetime;
    TypedField* m_profile;
    TypedField* m_prices;
    TypedField* m_move;
    LatestJob<QStringList> m_search;
};

} // namespace

ExperimentPage* makeWhatIfPage(Controller& controller)
{
    return new WhatIfPage(controller);
}

} // namespace workset
