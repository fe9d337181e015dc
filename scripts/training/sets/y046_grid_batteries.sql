-- today: 2025-07-02
-- weight: 3
CREATE TABLE bess AS WITH a AS (SELECT n*10+s i,s,DATE '2024-01-01'+n::INT d,n, rnd(i,'o')<.02+s*.012 o FROM range(0,547) x(n), range(1,6) y(s)) SELECT d settlement_day, ['Blackhill','Cowley Road','Drumore','Eastfleet','Foxton'][s] asset, ['Scotland','South','Scotland','East','East'][s] grid_zone, ['Voltiq','Voltiq','Habitus','FlexCo','Habitus'][s] optimiser, [100,50,80,120,40][s] capacity_mwh, CASE WHEN o THEN num(i,'oh',2,24) ELSE 0 END outage_hrs, CASE WHEN o THEN pick(i,'oc',['Inverter fault','Planned maintenance','Grid constraint','Cooling','Comms loss']) END outage_cause, round(100-outage_hrs/.24,1) avail_pct, round((.7+rnd(i,'c')*1.2)*avail_pct/100,2) cycles, round(cycles*capacity_mwh,1) export_mwh, round(export_mwh/(.83+s*.008+rnd(i,'e')*.03),1) import_mwh, round(export_mwh*(18+rnd(n,'p')**3*110+rnd(i,'p')*12),2) rev_wholesale_gbp, round(capacity_mwh*rnd(i,'f')*35*avail_pct/100,2) rev_freq_response_gbp, round(capacity_mwh*rnd(i,'bm')**2*30*avail_pct/100,2) rev_balancing_gbp, round(rev_wholesale_gbp+rev_freq_response_gbp+rev_balancing_gbp,2) rev_total_gbp, CASE WHEN o AND outage_cause<>'Planned maintenance' THEN outage_hrs*capacity_mwh*2 ELSE 0 END penalty_gbp, round(100-n*(.004+s*.0007),2) soh_pct, round(27+5*sin((month(d)-4)*pi()/6)+rnd(i,'t')*7,1) max_cell_temp_c FROM a ORDER BY d,s;
--? Total revenue last month
SELECT sum(rev_total_gbp) FROM bess WHERE settlement_day>='2025-06-01'
--? revenue by site this year
SELECT sum(rev_total_gbp) FROM bess WHERE year(settlement_day)=2025 GROUP BY asset
--? How much did Drumore export in March?
SELECT sum(export_mwh) FROM bess WHERE asset='Drumore' AND strftime(settlement_day,'%Y-%m')='2025-03'
--? average availability by asset
SELECT avg(avail_pct) FROM bess GROUP BY asset
--? What did we pay in penalties in 2024?
SELECT sum(penalty_gbp) FROM bess WHERE year(settlement_day)=2024
--? outage hours by cause
SELECT sum(outage_hrs) FROM bess WHERE outage_hrs>0 GROUP BY outage_cause
SELECT sum(outage_hrs) FROM bess GROUP BY outage_cause
--? Frequency response revenue in Scotland
SELECT sum(rev_freq_response_gbp) FROM bess WHERE grid_zone='Scotland'
--? How many cycles a day does Foxton average?
SELECT avg(cycles) FROM bess WHERE asset='Foxton'
--? highest cell temperature last month
SELECT max(max_cell_temp_c) FROM bess WHERE settlement_day>='2025-06-01'
--? What's the capacity of Eastfleet?
SELECT max(capacity_mwh) FROM bess WHERE asset='Eastfleet'
--? how many days did Blackhill have an outage
SELECT count(*) FROM bess WHERE asset='Blackhill' AND outage_hrs>0
--? Which battery is down the most?
/*first*/ SELECT asset FROM bess GROUP BY 1 ORDER BY sum(outage_hrs) DESC
/*first*/ SELECT asset FROM bess GROUP BY 1 ORDER BY count(outage_cause) DESC
--? how much power did we pull off the network in May?
SELECT sum(import_mwh) FROM bess WHERE strftime(settlement_day,'%Y-%m')='2025-05'
--? What share of revenue is wholesale?
/*among*/ SELECT sum(rev_wholesale_gbp)/sum(rev_total_gbp) FROM bess
--? export to import ratio by site
SELECT sum(export_mwh)/sum(import_mwh) FROM bess GROUP BY asset
--? Revenue per MWh exported this year
/*among*/ SELECT sum(rev_total_gbp)/sum(export_mwh) FROM bess WHERE year(settlement_day)=2025
--? what percent of outage hours were inverter faults
/*among*/ SELECT sum(outage_hrs) FILTER (outage_cause='Inverter fault')/sum(outage_hrs) FROM bess
--? Monthly revenue trend
SELECT sum(rev_total_gbp) FROM bess GROUP BY date_trunc('month',settlement_day)
--? Voltiq vs Habitus revenue in 2024
/*among*/ SELECT sum(rev_total_gbp) FROM bess WHERE optimiser<>'FlexCo' AND year(settlement_day)=2024 GROUP BY optimiser
--? Did we export more in Q2 than Q1?
/*among*/ SELECT sum(export_mwh) FROM bess WHERE year(settlement_day)=2025 GROUP BY quarter(settlement_day)
--? change in balancing revenue from May to June
/*among*/ SELECT sum(rev_balancing_gbp) FROM bess WHERE settlement_day>='2025-05-01' GROUP BY month(settlement_day)
/*among*/ SELECT sum(CASE month(settlement_day) WHEN 6 THEN 1 ELSE -1 END*rev_balancing_gbp) FROM bess WHERE settlement_day>='2025-05-01'
/*among*/ SELECT sum(rev_balancing_gbp) FILTER (month(settlement_day)=6)/sum(rev_balancing_gbp) FILTER (month(settlement_day)=5)-1 FROM bess WHERE settlement_day>='2025-05-01'
--? What was our best day for revenue?
/*first*/ SELECT settlement_day FROM bess GROUP BY 1 ORDER BY sum(rev_total_gbp) DESC
--? Which asset has the lowest state of health?
/*first*/ SELECT asset FROM bess ORDER BY soh_pct
--? top 2 sites by penalties
SELECT asset FROM bess GROUP BY 1 ORDER BY sum(penalty_gbp) DESC LIMIT 2
--? Which zone exported most last year?
/*first*/ SELECT grid_zone FROM bess WHERE year(settlement_day)=2024 GROUP BY 1 ORDER BY sum(export_mwh) DESC
--? Total revenue last month >> split by optimiser
SELECT sum(rev_total_gbp) FROM bess WHERE settlement_day>='2025-06-01' GROUP BY optimiser
--? How much did Drumore export in March? >> April?
SELECT sum(export_mwh) FROM bess WHERE asset='Drumore' AND strftime(settlement_day,'%Y-%m')='2025-04'
--? Frequency response revenue in Scotland >> across all zones
SELECT sum(rev_freq_response_gbp) FROM bess
SELECT sum(rev_freq_response_gbp) FROM bess GROUP BY grid_zone
--? How much did Foxton cost to build?
--? revenue against budget this year
