#pragma once

#include "core/trace/call.h"
#include "ui/present/stage_part.h"

// The lines above and below the stage's cards.
namespace workset {

struct StageTitle {
    /// The small line above.
    QString context;
    QString title;
    /// In a pill beside the title: whose call it is, or that it has not been sent.
    QString tag;
    /// At the right: the strategy, or the run that a lesson shows.
    QString aside;
    /// In place of that, the toggle, with the name of the strategy that is chosen.
    std::optional<QString> toggle;
};

class StageHeader : public StagePart {
    Q_OBJECT
public:
    explicit StageHeader(QWidget* stage);

    void setTitle(const StageTitle& title);

signals:
    void strategyChosen(const QString& name);

protected:
    void paint(QPainter& painter) const override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF toggleRect() const;
    void paintToggle(QPainter& painter) const;

    StageTitle m_title;
};

struct StageProgress {
    int current = 0;
    int count = 0;
    /// One for each, where they are calls and not a lesson's steps.
    std::vector<CallRole> roles;
    /// What going forward will do.
    QString hint;
    /// Takes the place of all that.
    QString problem;
};

class StageFooter : public StagePart {
    Q_OBJECT
public:
    explicit StageFooter(QWidget* stage);

    void setProgress(StageProgress progress);

protected:
    void paint(QPainter& painter) const override;

private:
    void paintCalls(QPainter& painter, const QRectF& room) const;

    StageProgress m_progress;
};

} // namespace workset
