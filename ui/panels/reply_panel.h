#pragma once

#include "ui/kit/linked_text.h"
#include "ui/kit/panel.h"
#include "ui/panels/command_bar.h"

namespace workset {

/// What the model said in the selected call, and the line where the user speaks: a follow-up, or their own tool call.
class ReplyPanel : public Panel {
    Q_OBJECT
public:
    explicit ReplyPanel(Controller& controller);

    void focusInput();

private:
    using Passages = std::vector<LinkedText::Passage>;

    void refresh();
    void showInput();

    Controller& m_controller;
    Selection& m_selection;
    LinkedText* m_text;
    QLineEdit* m_followUp;
    CommandBar* m_commands;
    LatestJob<Passages> m_job;
};

} // namespace workset
