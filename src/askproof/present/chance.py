"""Whether a finding is more than chance, in English and Chinese."""

NOISE = 0.05


def gap_verdict(p_value: float) -> tuple[str, str]:
    if p_value < NOISE:
        return "The gap is more than chance would explain.", "这一差距超出了随机波动的范围。"
    return "A gap this size could be chance.", "这一差距可能只是随机波动。"
