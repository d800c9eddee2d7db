#include "core/lessons/lesson_engine.h"

#include "core/base/tr.h"
#include "core/lessons/lesson_measures.h"
#include "core/lessons/run_places.h"

namespace workset {

class LessonEngine::PageMaker {
public:
    PageMaker(LessonEngine& engine, const LessonWalk& walk, Language language, std::stop_token stop)
        : m_engine(engine), m_walk(walk), m_step(walk.step()), m_scope(*m_step.scope), m_language(language),
          m_stop(std::move(stop))
    {}

    MadePage make()
    {
        LessonPage page{.step = m_walk.index(),
                        .title = m_step.title.words(m_language),
                        .text = prose(m_step.text),
                        .question = prose(m_step.question),
                        .chosen = m_walk.chosen(),
                        .isDecision = m_step.isDecision(),
                        .hasReveal = m_step.hasReveal(),
                        .isRevealed = m_walk.isRevealed(),
                        .notes = notes()};
        for (const LessonStep::Option& option : m_step.options)
            page.options.push_back({prose(option.text).plain()});
        if (page.isRevealed)
            reveal(page);
        if (page.isRevealed || !page.hasReveal)
            checkClaims();
        show(page.isRevealed ? m_step.revealedView : m_step.view, page);
        for (const LessonMistake& mistake : m_mistakes)
            page.problems.append(mistake.text());
        return {m_hasFailed ? std::nullopt : std::optional(std::move(page)), m_mistakes};
    }

private:
    void report(int line, const QString& cause) { m_mistakes.push_back({m_scope.file, line, cause}); }
    /// Only the first is told, since the others mostly follow from it.
    void fail(int line, const QString& cause)
    {
        if (!std::exchange(m_hasFailed, true))
            report(line, cause);
    }

    Result<const LessonRun*> run(const QString& name)
    {
        const LessonRunPlan& plan = m_scope.runs.at(name);
        QStringList preloaded;
        for (const LessonRunPlan::Preloaded& file : plan.preloaded) {
            if (holds(file.when))
                preloaded.append(file.path);
        }
        Result<const LessonRun*> made = m_engine.m_runs.get(m_scope, name, preloaded, m_stop);
        if (!made)
            fail(plan.line, made.error().message);
        return made;
    }

    Result<FormulaValue> measure(const FormulaPath& path)
    {
        const Result<const LessonRun*> made = run(path.front().name);
        if (!made)
            return made.error();
        QString key = (*made)->key + u'\n' + keyOf(m_language);
        for (const auto& [name, argument] : path)
            key += u'\n' + name + u'(' + argument.value_or(QString());
        if (const auto known = m_engine.m_measured.find(key); known != m_engine.m_measured.end())
            return known->second;
        Result<FormulaValue> value = measureRun(**made, path, m_stop);
        if (value)
            m_engine.m_measured[key] = *value;
        return value;
    }

    Result<FormulaValue> lookUp(const FormulaPath& path)
    {
        const QString& name = path.front().name;
        if (m_scope.runs.contains(name))
            return measure(path);
        if (m_scope.results.contains(name))
            return measureRecall(m_scope.results.at(name), path);
        if (const auto work = m_scope.published.find(name); work != m_scope.published.end())
            return FormulaValue{.value = work->second.figures.at(path.back().name), .source = work->second.source};
        if (m_scope.decisions.contains(name))
            return FormulaValue{m_walk.decided(name)};
        if (!m_figures.contains(name))
            m_figures[name] = valueOf(m_scope.figures.at(name));
        return m_figures[name];
    }

    FormulaValue valueOf(const Formula& formula)
    {
        if (m_hasFailed)
            return {};
        const Result<FormulaValue> value = formula.evaluate([this](const FormulaPath& path) { return lookUp(path); });
        if (!value)
            fail(formula.line(), Tr::tr("In the formula “%1”: %2").arg(formula.text(), value.error().message));
        return value ? *value : FormulaValue();
    }

    Measurement measurementOf(const Formula& formula) { return valueOf(formula).shown(formula.text()); }

    bool holds(const std::optional<Formula>& condition)
    {
        const FormulaValue value = condition ? valueOf(*condition) : FormulaValue{true};
        const bool* truth = std::get_if<bool>(&value.value);
        if (!truth)
            fail(condition->line(), Tr::tr("“%1” is not a condition.").arg(condition->text()));
        return truth && *truth;
    }

    LessonProse prose(const LessonText& text)
    {
        LessonProse filled;
        for (const LessonText::Part& part : text.parts) {
            if (!holds(part.when))
                continue;
            for (const ProsePattern::Paragraph& paragraph : part.in(m_language).paragraphs) {
                filled.paragraphs.push_back({.isBullet = paragraph.isBullet});
                for (const auto& [words, style, formula] : paragraph.pieces) {
                    const auto figure = formula ? std::optional(measurementOf(*formula)) : std::nullopt;
                    filled.paragraphs.back().pieces.push_back({figure ? figure->text : words, style, figure});
                }
            }
        }
        return filled;
    }

    LessonProse notes()
    {
        if (!m_step.timing)
            return prose(m_step.notes);
        LessonText all = m_step.timing->notes;
        std::ranges::copy(m_step.notes.parts, std::back_inserter(all.parts));
        LessonProse timed = prose(all);
        const QString clock = Tr::tr("Minutes %1 to %2 of %3.")
                                  .arg(m_step.timing->from)
                                  .arg(m_step.timing->to)
                                  .arg(m_walk.lesson().minutes);
        timed.paragraphs.insert(timed.paragraphs.begin(), {{{clock, LessonProse::Strong}}});
        return timed;
    }

    void reveal(LessonPage& page)
    {
        page.reveal = prose(m_step.reveal);
        for (const LessonStep::Comparison& comparison : m_step.comparisons) {
            page.comparisons.push_back({comparison.title.words(m_language)});
            for (const auto& [name, formula] : comparison.bars)
                page.comparisons.back().bars.emplace_back(labelOfRun(name), measurementOf(formula));
        }
        if (m_step.isDecision())
            page.chosen = page.chosen.value_or(0);
        else if (!page.options.empty())
            judge(page.options);
    }

    void judge(std::vector<PageOption>& options)
    {
        std::vector<double> ranks;
        for (size_t i = 0; i < options.size(); ++i) {
            const LessonStep::Option& option = m_step.options[i];
            if (option.value)
                options[i].measurement = measurementOf(*option.value);
            if (m_step.pick == LessonStep::Pick::ByCondition)
                options[i].isRight = holds(option.when);
            else if (const std::optional<double> number = options[i].measurement->number)
                ranks.push_back(m_step.pick == LessonStep::Pick::Lowest ? -*number : *number);
            else
                return fail(option.value->line(), Tr::tr("“%1” is not a number.").arg(option.value->text()));
        }
        for (size_t i = 0; i < ranks.size(); ++i)
            options[i].isRight = ranks[i] == std::ranges::max(ranks);
        if (const auto right = std::ranges::count(options, true, &PageOption::isRight); right != 1 && !m_hasFailed)
            report(m_step.line,
                   Tr::tr("Exactly one option must come out right, and the measurement makes it %1.").arg(right));
    }

    void checkClaims()
    {
        for (const Formula& claim : m_step.checks) {
            if (holds(claim) || m_hasFailed)
                continue;
            QStringList found;
            for (const FormulaPath& path : claim.paths()) {
                const Result<FormulaValue> value = lookUp(path);
                found.append(value ? value->shown({}).text : value.error().message);
            }
            report(claim.line(), Tr::tr("The lesson claims “%1”, which does not hold. Its figures: %2.")
                                     .arg(claim.text(), found.join("; ")));
        }
    }

    QString labelOfRun(const QString& name) const
    {
        const LessonText& label = m_scope.runs.at(name).label;
        return label.isEmpty() ? name : label.words(m_language);
    }

    Result<PageScene> sceneOf(const LessonView& view)
    {
        const Result<const LessonRun*> made = run(view.run);
        if (!made)
            return made.error();
        const std::vector<Snapshot>& stages = (*made)->stages;
        auto stage = view.until == "start" ? stages.begin() : stages.end() - 1;
        if (!view.until.isEmpty() && view.until != "start") {
            const Result<CallId> last = callNamed(stages.back(), view.until);
            if (!last)
                return last.error();
            stage = std::find_if(stages.begin() + 1, stages.end(),
                                 [&](const Snapshot& it) { return it.trace.calls.contains(*last); });
        }
        PageScene scene{(*made)->key + u'#' + QString::number(stage - stages.begin()), labelOfRun(view.run), *stage};
        const Result<CallId> call = view.call.isEmpty() ? stage->trace.calls.lastId() : callNamed(*stage, view.call);
        const Result<BlockId> block = !call                  ? call.error()
                                      : view.block.isEmpty() ? Result<BlockId>(BlockId())
                                                             : blockNamed(*stage, *call, view.block);
        if (!block)
            return block.error();
        scene.call = *call;
        scene.block = *block;
        if (view.mark.isEmpty())
            return scene;
        const QByteArray& text = stage->trace.blocks[*block].content.bytes();
        const qsizetype offset = text.indexOf(view.mark.toUtf8());
        if (offset < 0)
            return Error{Tr::tr("The block “%1” does not hold “%2”.").arg(view.block, view.mark)};
        const int line = int(text.first(offset).count('\n')) + 1;
        scene.marked = {{}, line, line};
        return scene;
    }

    void show(const LessonView& view, LessonPage& page)
    {
        page.panel = view.panel;
        if (!view.result.isEmpty()) {
            page.chart = recallResult(m_scope.results.at(view.result));
            page.chart->charts = {page.chart->charts.at(size_t(view.chart))};
        }
        if (view.run.isEmpty() || page.chart || m_hasFailed)
            return;
        if (const Result<PageScene> scene = sceneOf(view))
            page.scene = *scene;
        else
            fail(view.line, scene.error().message);
    }

    LessonEngine& m_engine;
    const LessonWalk& m_walk;
    const LessonStep& m_step;
    const LessonScope& m_scope;
    Language m_language;
    std::stop_token m_stop;
    std::map<QString, FormulaValue> m_figures;
    std::vector<LessonMistake> m_mistakes;
    bool m_hasFailed = false;
};

MadePage LessonEngine::pageAt(const LessonWalk& walk, Language language, const std::stop_token& stop)
{
    return PageMaker(*this, walk, language, stop).make();
}

std::vector<LessonMistake> LessonEngine::check(const std::shared_ptr<const Lesson>& lesson, const std::stop_token& stop)
{
    std::vector<LessonWalk> learners{LessonWalk(lesson)};
    for (int index = 0; index < std::ssize(lesson->steps); ++index) {
        const LessonStep& step = lesson->steps[size_t(index)];
        for (int option = 1; step.isDecision() && option < std::ssize(step.options); ++option) {
            learners.emplace_back(lesson).goTo(index);
            learners.back().choose(option);
        }
    }
    std::vector<LessonMistake> mistakes;
    for (LessonWalk& learner : learners) {
        for (bool goesOn = true; goesOn && !stop.stop_requested(); learner.forward()) {
            for (const Language language : lesson->languages) {
                for (const LessonMistake& mistake : pageAt(learner, language, stop).mistakes) {
                    if (std::ranges::find(mistakes, mistake) == mistakes.end())
                        mistakes.push_back(mistake);
                }
            }
            goesOn = learner.canGoForward();
        }
    }
    return mistakes;
}

} // namespace workset
