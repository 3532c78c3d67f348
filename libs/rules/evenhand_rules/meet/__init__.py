"""The mind-sports meet (M1 to M5). Each format is a `Contest`, and a `Logbook` runs any of them.

| Rule | Module |
|---|---|
| M1 the qualifier | `qualifier`, `windows` |
| M2 the freeze-out | `freeze_out` |
| M3 Dou Dizhu | `dou_dizhu` |
| M4 the knockouts | `knockout` |
| M5 the finals' day | `timetable` |
| the medal table | `medals` |
| corrections | `logbook` |
"""
