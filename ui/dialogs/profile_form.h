#pragma once

#include "core/analysis/profile.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace workset {

/// The figures of a profile that people most often need to change. The rest is carried along.
class ProfileForm : public QWidget {
    Q_OBJECT
public:
    ProfileForm();

    void setProfile(const Profile& profile);
    Profile profile() const;
    bool isModified() const;

private:
    Profile m_shown;
    QSpinBox* m_window;
    QSpinBox* m_output;
    QComboBox* m_cacheRule;
    QSpinBox* m_cacheMinimum;
    QCheckBox* m_priced;
    /// Input, output, cache read, cache write.
    std::array<QDoubleSpinBox*, 4> m_prices;
};

} // namespace workset
