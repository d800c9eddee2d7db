#pragma once

#include "ui/kit/line_label.h"

#include <QBoxLayout>
#include <QDockWidget>

namespace workset {

/// A dock drawn as a card, with a heading and a quiet note beside it.
class Panel : public QDockWidget {
    Q_OBJECT
public:
    /// `name` identifies it in the saved layout. `help` says what it shows.
    Panel(const QString& name, const QString& title, const QString& help);

    QString heading() const { return m_heading->text(); }
    QString note() const { return m_note->text(); }
    /// A highlighted panel has a thick frame, to say "look here".
    void setHighlighted(bool isHighlighted);
    bool isHighlighted() const { return m_isHighlighted; }

protected:
    void setHeading(const QString& heading) { m_heading->setText(heading); }
    /// Without a `tip` of its own, the note has the heading's.
    void setNote(const QString& note, const QString& tip = {});
    void addToTitle(QWidget* widget) { m_title->addWidget(widget); }
    QVBoxLayout& body() { return *m_body; }

    void paintEvent(QPaintEvent* event) override;

private:
    LineLabel* m_heading;
    LineLabel* m_note;
    QHBoxLayout* m_title;
    QVBoxLayout* m_body;
    bool m_isHighlighted = false;
};

} // namespace workset
