#pragma once

#include "core/agent/edits.h"
#include "core/agent/seats.h"
#include "ui/state/front_desk.h"
#include "ui/state/preferences.h"
#include "ui/state/selection.h"

namespace workset {

struct Demo;

/// In the window's language.
QString taskOf(const Demo& demo);

/// What the user has set for the next call.
struct Choices {
    Strategy strategy;
    /// In place of the strategy's own, under any strategy that offloads.
    std::optional<Tokens> offloadBudget;
    bool offersHistory = false;
    ModelChoice model;
    /// The user issues the calls. The offline explorer then serves their subagents.
    bool byHand = false;
    Limits limits;
    Breakpoints breakpoints;
    Grants grants;
};

/// Turns what the user does in any panel into commands for the runner, and its news into the selection.
class Controller : public QObject {
    Q_OBJECT
public:
    Controller();

    Selection& selection() { return m_selection; }
    Preferences& preferences() { return m_preferences; }
    FrontDesk& desk() { return m_desk; }
    Runner& runner() { return m_runner; }

    /// A folder, a demo, a trace or a log. `session` picks one in a file that holds several.
    void open(const QString& path, const QString& session = {});

    /// Shows a lesson's run, read-only, with its task and strategy. What was open waits for `endLessonRun`.
    void showLessonRun(const RunState& run, const QString& label);
    void endLessonRun();
    bool showsLessonRun() const { return m_setAside.has_value(); }

    const Choices& choices() const { return m_choices; }
    /// The setup that the next call gets.
    const Setup& setup() const { return m_setup; }
    void choose(const std::function<void(Choices&)>& change);
    void chooseStrategy(const QString& nameOrPath);
    /// The model stays as it was if the new one cannot be had. A model behind an API takes a moment.
    void chooseModel(const ModelChoice& model, bool byHand = false);
    /// Puts the user in the model's seat.
    void takeSeat() { chooseModel(offlineChoice(), true); }
    /// The offline explorer, keeping the profile and window that the user chose for offline runs.
    ModelChoice offlineChoice() const;
    /// What the runner has been busy with for a noticeable time, or an empty string.
    QString slowWork() const { return m_isWorking ? m_work : QString(); }
    bool isConnecting() const { return m_seatJob.isBusy(); }
    /// The strategy with the user's budget and tools.
    Strategy adjusted(const Strategy& strategy) const;

    const QString& task() const { return m_task; }
    void setTask(const QString& task);
    /// Whether Run would go on with the present run, rather than start another.
    bool wouldContinue() const;
    /// Whether Run would start the answered task over.
    bool wouldRepeat() const;
    void run();
    void pause();
    bool isPausing() const { return m_isPausing; }
    void step();
    void restart();
    void followUp(const QString& text);
    void actByHand(const Reply& reply);

    /// Edits and forks need a live run that is not moving.
    bool isEditable() const { return m_selection.run().workspace && !m_selection.run().isMoving; }
    bool canEdit(BlockId block, BlockEdit edit) const;
    void edit(BlockId block, BlockEdit edit);
    void addFile(const FileSpan& span);
    void addText(const QString& text);
    void forkAt(CallId call);
    void setBookmark(const Bookmark& bookmark);
    /// Opens the place in the viewer. In the model's seat, it also drafts the command that reads it.
    void visit(const FileSpan& place);
    void suggestReading(const FileSpan& place);

signals:
    void choicesChanged();
    void taskChanged();
    void workingChanged();
    void problem(const QString& message);
    /// The user has asked for something new, so old messages no longer apply.
    void moved();
    /// Nobody knows this model's window. Answer by choosing it again with one.
    void windowNeeded(const workset::ModelChoice& model);
    void commandSuggested(const QString& command);

private:
    struct Seated {
        ModelChoice model;
        bool byHand = false;
        Result<Seat> seat;
    };

    struct SetAside {
        RunState run;
        QString task;
        Strategy strategy;
        /// What the runner has said since.
        std::optional<RunState> news;
    };

    void adoptSeat(const Seated& seated);
    void adoptState(const RunState& state);
    void loadGrants();
    void noteViewedFile();
    void apply();
    Prompt nextPrompt();

    Preferences m_preferences;
    Selection m_selection;
    Choices m_choices;
    Setup m_setup;
    FrontDesk m_desk;
    Runner m_runner;
    LatestJob<Seated> m_seatJob;
    QString m_task;
    QString m_work;
    /// Why the saved grants could not be read, until the user has been told.
    std::optional<Error> m_grantsProblem;
    std::optional<Tokens> m_demoWindow;
    std::optional<SetAside> m_setAside;
    bool m_isWorking = false;
    bool m_isPausing = false;
};

} // namespace workset
