#pragma once

#include "core/tools/tool.h"
#include "ui/kit/line_label.h"
#include "ui/state/controller.h"

#include <QLineEdit>

namespace workset {

/// Where the user, in the model's seat, types tool calls. It prices each one before anything is admitted.
class CommandBar : public QWidget {
    Q_OBJECT
public:
    explicit CommandBar(Controller& controller);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Strategy strategy() const;
    Result<Reply> parse() const;
    void price();
    void submit();
    void complete();
    void recall(int by);

    Controller& m_controller;
    QLineEdit* m_input;
    LineLabel* m_price;
    LatestJob<Result<QString>> m_pricing;
    QStringList m_past;
    qsizetype m_recalled = 0;
};

} // namespace workset
