# For `promtool test rules`. Each alert has a series that sets it off, and one beside it that must not.
rule_files: [../../deploy/helm/alerts.yaml]
evaluation_interval: 1m
tests:
  - interval: 1m
    input_series:
      - {series: 'evenhand_cup_quiet_tables{namespace="n", event_id="spring", pod="a"}', values: 0 2 2 2 2 0}
      - {series: 'evenhand_cup_quiet_tables{namespace="n", event_id="spring", pod="b"}', values: 0 2 2 2 2 0}
      - {series: 'evenhand_cup_quiet_tables{namespace="n", event_id="autumn", pod="a"}', values: 0 0 1 0 1 0}
    alert_rule_test:
      - {alertname: EvenhandTableQuiet, eval_time: 2m, exp_alerts: []}
      - alertname: EvenhandTableQuiet
        eval_time: 4m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: "n", event_id: spring}
            exp_annotations:
              summary: "Tables of event spring that could play and enter nothing: 2."
              action: Ask the director, whose floor map shows which. If many cups are quiet, check the way in.
      - {alertname: EvenhandTableQuiet, eval_time: 5m, exp_alerts: []}

  - interval: 1m
    input_series:
      - {series: 'evenhand_cup_in_play{namespace="n", event_id="cut-off", pod="a"}', values: 1 1 1 stale}
      - {series: 'evenhand_cup_in_play{namespace="n", event_id="moved", pod="a"}', values: 1 1 1 stale}
      - {series: 'evenhand_cup_in_play{namespace="n", event_id="moved", pod="b"}', values: _ _ _ 1x9}
      - {series: 'evenhand_cup_in_play{namespace="n", event_id="closed", pod="a"}', values: 1 stale}
      - {series: 'evenhand_cup_in_play{namespace="n", event_id="closed", pod="b"}', values: _ 1 0 stale}
    alert_rule_test:
      - {alertname: EvenhandCupSilent, eval_time: 7m, exp_alerts: []}
      - alertname: EvenhandCupSilent
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: "n", event_id: cut-off}
            exp_annotations:
              summary: Event cut-off is in play, and none of its screens is connected.
              action: Ask the director about the hall's network. If many cups are silent, check the way in.

  - interval: 1m
    input_series:
      - {series: 'evenhand_event_served{namespace="n", service="recording", event="split", pod="a"}', values: 1x9}
      - {series: 'evenhand_event_served{namespace="n", service="recording", event="split", pod="b"}', values: 1x9}
      - {series: 'evenhand_event_served{namespace="n", service="playing", event="meet", pod="a"}', values: 1x9}
      - {series: 'evenhand_event_served{namespace="n", service="playing", event="meet", pod="b"}', values: 1x9}
      - {series: 'evenhand_event_served{namespace="n", service="recording", event="moved", pod="a"}', values: 1 1 stale}
      - {series: 'evenhand_event_served{namespace="n", service="recording", event="moved", pod="b"}', values: 1x9}
      - {series: 'evenhand_event_served{namespace="n", service="scoring", event="moved", pod="c"}', values: 1x9}
    alert_rule_test:
      - {alertname: EvenhandCupSplit, eval_time: 4m, exp_alerts: []}
      - alertname: EvenhandCupSplit
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: "n", service: recording, event: split}
            exp_annotations:
              summary: 2 replicas of recording serve event split.
              action: Play is slower but right. Check that every pod can resolve and reach all of that service's pods.

  - interval: 1m
    input_series:
      - {series: 'evenhand_consumer_lag{namespace="n", service="scoring", subject="deal-released"}', values: 0+200x4}
      - {series: 'evenhand_consumer_lag{namespace="n", service="recording", subject="deal-decided"}', values: 100x4}
    alert_rule_test:
      - {alertname: EvenhandConsumerLag, eval_time: 2m, exp_alerts: []}
      - alertname: EvenhandConsumerLag
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: "n", service: scoring, subject: deal-released}
            exp_annotations:
              summary: 600 deal-released messages are waiting for scoring.
              action: Read that service's log, and add replicas if it is short of CPU.

  - interval: 1m
    input_series:
      - {series: 'evenhand_outbox_backlog{namespace="n", service="recording"}', values: 0+5x4}
      - {series: 'evenhand_outbox_backlog{namespace="n", service="directing"}', values: 0 9 0 9 0}
    alert_rule_test:
      - alertname: EvenhandOutboxBacklog
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: "n", service: recording}
            exp_annotations:
              summary: recording has 15 messages that NATS has not taken.
              action: Check NATS. Play goes on and nothing is lost, but standings come a few seconds later.

  - interval: 1m
    input_series:
      - {series: 'evenhand_rpc_calls_total{namespace="n", service="recording", status="OK"}', values: 0+90x10}
      - {series: 'evenhand_rpc_calls_total{namespace="n", service="recording", status="INTERNAL"}', values: 0+5x10}
      - {series: 'evenhand_rpc_calls_total{namespace="n", service="recording", status="UNAVAILABLE"}', values: 0+5x10}
      - {series: 'evenhand_rpc_calls_total{namespace="n", service="directing", status="OK"}', values: 0+500x10}
      - {series: 'evenhand_rpc_calls_total{namespace="n", service="directing", status="NOT_FOUND"}', values: 0+500x10}
      - {series: 'evenhand_rpc_calls_total{namespace="n", service="directing", status="INTERNAL"}', values: 0+1x10}
    alert_rule_test:
      - {alertname: EvenhandErrors, eval_time: 4m, exp_alerts: []}
      - alertname: EvenhandErrors
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: "n", service: recording}
            exp_annotations:
              summary: recording fails 10% of its calls.
              action: Search its log for rpc_failed and store_failed.

  - interval: 1m
    input_series:
      - {series: 'evenhand_http_requests_total{namespace="n", status="200"}', values: 0+75x10}
      - {series: 'evenhand_http_requests_total{namespace="n", status="503"}', values: 0+25x10}
      - {series: 'evenhand_http_requests_total{namespace="flooded", status="429"}', values: 0+900x10}
    alert_rule_test:
      - alertname: EvenhandApiErrors
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: "n"}
            exp_annotations:
              summary: 25% of the staff's and tables' requests fail.
              action: Look for a service with no ready replica, and check Redis.

  - interval: 1m
    input_series:
      - {series: 'evenhand_store_durable{namespace="n", service="recording"}', values: 1 1 0 0}
      - {series: 'evenhand_store_durable{namespace="n", service="dealing"}', values: 1x3}
    alert_rule_test:
      - {alertname: EvenhandStoreNotDurable, eval_time: 1m, exp_alerts: []}
      - alertname: EvenhandStoreNotDurable
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: "n"}
            exp_annotations:
              summary: Redis could lose acknowledged hands.
              action: The log line store_not_durable names the setting to change.

  - interval: 1m
    input_series:
      - {series: 'evenhand_store_reachable{namespace="n", service="recording"}', values: 1 0 0 0 0}
      - {series: 'evenhand_store_reachable{namespace="n", service="dealing"}', values: 1 1 1 0 0}
    alert_rule_test:
      - {alertname: EvenhandStoreDown, eval_time: 2m, exp_alerts: []}
      - alertname: EvenhandStoreDown
        eval_time: 4m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: "n"}
            exp_annotations:
              summary: No service can reach Redis.
              action: Describe its pod. A damaged append-only file is named in the last container's message.

  - interval: 1m
    input_series:
      - {series: 'evenhand_store_incidents{namespace="n", service="recording", kind="gone_back"}', values: 0 2 0 0}
      - {series: 'evenhand_store_incidents{namespace="n", service="directing", kind="damaged"}', values: 0 0 1 0}
      - {series: 'evenhand_store_incidents{namespace="n", service="dealing", kind="wrong_key"}', values: 0 0 0 1}
      - {series: 'evenhand_store_incidents{namespace="restored", service="dealing", kind="restored"}', values: 1x3}
    alert_rule_test:
      - {alertname: EvenhandStoreWentBack, eval_time: 2m, exp_alerts: []}
      - {alertname: EvenhandJournalDamaged, eval_time: 3m, exp_alerts: []}
      - {alertname: EvenhandWrongVaultKey, eval_time: 1m, exp_alerts: []}
      - alertname: EvenhandStoreWentBack
        eval_time: 1m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: "n"}
            exp_annotations:
              summary: Redis has lost writes that it had acknowledged.
              action: The log line store_went_back names the events, whose directors are told. Check Redis's disk.
      - alertname: EvenhandJournalDamaged
        eval_time: 2m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: "n"}
            exp_annotations:
              summary: A stored record is damaged, and its event cannot go on.
              action: The log line journal_damaged names it. Delete the event and load its kit or export.
      - alertname: EvenhandWrongVaultKey
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: "n"}
            exp_annotations:
              summary: The vault key does not open some events' unplayed deals.
              action: Put the old vault-key back in the Secret, and restart dealing.

  # Dealing's pod fails and is then removed. Later scoring is scaled to nothing while it is healthy.
  - interval: 1m
    input_series:
      - {series: 'up{job="evenhand", namespace="n", service="dealing", pod="a"}', values: 1 0 0 0 stale _x14 1x10}
      - {series: 'up{job="evenhand", namespace="n", service="scoring"}', values: 1x20 stale}
      - {series: 'up{job="evenhand", namespace="n", service="recording", pod="b"}', values: 1 0x29}
      - {series: 'up{job="evenhand", namespace="n", service="recording", pod="c"}', values: 1x30}
      - {series: 'up{job="evenhand", namespace="n", service="directing"}', values: 1x30}
      - {series: 'up{job="evenhand", namespace="n", service="display"}', values: 1x30}
      - {series: 'up{job="evenhand", namespace="n", service="gateway"}', values: 1x30}
      - {series: 'up{job="evenhand", namespace="n", service="playing"}', values: _x18 1 1 1 stale}
      - {series: 'up{job="other", namespace="elsewhere", service="mail"}', values: 0x30}
    alert_rule_test:
      - {alertname: EvenhandServiceDown, eval_time: 2m, exp_alerts: []}
      - alertname: EvenhandServiceDown
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: "n", service: dealing}
            exp_annotations:
              summary: No replica of dealing answers.
              action: Check that it has pods, and read the log of the last container that ended.
      - alertname: EvenhandServiceDown
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: "n", service: dealing}
            exp_annotations:
              summary: No replica of dealing answers.
              action: Check that it has pods, and read the log of the last container that ended.
      - alertname: EvenhandServiceDown
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: "n", service: scoring}
            exp_annotations:
              summary: No replica of scoring answers.
              action: Check that it has pods, and read the log of the last container that ended.
          - exp_labels: {severity: critical, namespace: "n", service: playing}
            exp_annotations:
              summary: No replica of playing answers.
              action: Check that it has pods, and read the log of the last container that ended.

  - interval: 1m
    input_series:
      - {series: 'evenhand_online_games_owed{namespace="n", pod="a"}', values: 1 2 1 2 40 80 120}
      - {series: 'evenhand_online_games_owed{namespace="n", pod="b"}', values: 0 1 0 0 3 3 3}
    alert_rule_test:
      - {alertname: EvenhandGamesOwed, eval_time: 5m, exp_alerts: []}
      - alertname: EvenhandGamesOwed
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: "n"}
            exp_annotations:
              summary: 123 finished online games are not on their ladders yet.
              action: Check recording, and read playing's log. No game is lost, and each is counted once recording answers.
