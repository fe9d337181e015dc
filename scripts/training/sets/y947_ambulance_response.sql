-- today: 2025-05-13
-- weight: 3
-- offers: false
CREATE TABLE amb AS SELECT strftime(DATE '2023-01-01'+to_months((i//24)::INT),'%Y-%m') AS period, 'RX'||(1+i%6) AS org_code, ['Northshire','Eastvale','Westmoor','South Coast','Metro','Highlands'][1+i%6] AS service_name, ['Cat 1 - Life threatening','Cat 2 - Emergency','Cat 3 - Urgent','Cat 4 - Less urgent'][1+i//6%4] AS priority, (num(i%6,'c',2000,6000)*[1,5,3,.4][1+i//6%4]*(.9+rnd(i,'c')*.2))::INT AS calls_received, (calls_received*rnd(i,'b')*.03)::INT AS calls_abandoned, (calls_received*(.75+rnd(i,'i')*.1))::INT AS incidents, (incidents*(.45+rnd(i,'e')*.15))::INT AS conveyed_ed, (incidents*(.05+rnd(i,'h')*.08))::INT AS hear_and_treat, incidents-conveyed_ed-hear_and_treat AS see_and_treat, round([7,25,80,120][1+i//6%4]*(.9+rnd(i%6,'m')*.4+rnd(i,'m')*.2),1) AS mean_resp_mins, round(mean_resp_mins*1.9,1) AS p90_resp_mins, (incidents*(.55+rnd(i,'t')*.35))::INT AS within_standard, round(100*within_standard/incidents,1) AS within_standard_pct, (conveyed_ed*rnd(i,'o')*.4)::INT AS handover_hrs_lost FROM range(672) t(i);
--? Calls last month
SELECT sum(calls_received) FROM amb WHERE period='2025-04'
--? incidents by service in 2024
SELECT sum(incidents) FROM amb WHERE period LIKE '2024%' GROUP BY service_name
--? Cat 2 mean response in Metro last month
SELECT mean_resp_mins FROM amb WHERE period='2025-04' AND service_name='Metro' AND priority LIKE 'Cat 2%'
--? handover hours lost this year
SELECT sum(handover_hrs_lost) FROM amb WHERE period LIKE '2025%'
--? How many life threatening incidents in 2023?
SELECT sum(incidents) FROM amb WHERE period LIKE '2023%' AND priority LIKE 'Cat 1%'
--? calls by category
SELECT sum(calls_received) FROM amb GROUP BY priority
--? see and treat in Eastvale in March 2025
SELECT sum(see_and_treat) FROM amb WHERE period='2025-03' AND service_name='Eastvale'
--? Highlands incidents in December 2024
SELECT sum(incidents) FROM amb WHERE period='2024-12' AND service_name='Highlands'
--? How many did we take to hospital last month?
SELECT sum(conveyed_ed) FROM amb WHERE period='2025-04'
--? how many people hung up this year
SELECT sum(calls_abandoned) FROM amb WHERE period LIKE '2025%'
--? Who is slowest to get there?
/*first*/ SELECT service_name FROM amb GROUP BY 1 ORDER BY avg(mean_resp_mins) DESC
--? How long do Cat 3 patients wait?
SELECT avg(mean_resp_mins) FROM amb WHERE priority LIKE 'Cat 3%'
SELECT weighted_avg(mean_resp_mins,incidents) FROM amb WHERE priority LIKE 'Cat 3%'
--? Call abandonment rate
/*among*/ SELECT sum(calls_abandoned)/sum(calls_received) FROM amb
--? What percent of incidents met the target in 2024?
/*among*/ SELECT sum(within_standard)/sum(incidents) FROM amb WHERE period LIKE '2024%'
--? Metro's share of calls
/*among*/ SELECT sum(calls_received) FILTER(service_name='Metro')/sum(calls_received) FROM amb
--? incidents by month in 2024
SELECT sum(incidents) FROM amb WHERE period LIKE '2024%' GROUP BY period
--? hours lost 2023 vs 2024
/*among*/ SELECT sum(handover_hrs_lost) FROM amb WHERE period<'2025' GROUP BY left(period,4)
--? Does Westmoor get more calls than Northshire?
/*among*/ SELECT sum(calls_received) FROM amb WHERE service_name IN ('Westmoor','Northshire') GROUP BY service_name
--? Busiest month for calls
/*first*/ SELECT period FROM amb GROUP BY 1 ORDER BY sum(calls_received) DESC
--? top 2 services for handover hours lost
SELECT service_name FROM amb GROUP BY 1 ORDER BY sum(handover_hrs_lost) DESC LIMIT 2
--? Calls last month >> the month before?
SELECT sum(calls_received) FROM amb WHERE period='2025-03'
--? incidents by service in 2024 >> just Cat 1
SELECT sum(incidents) FROM amb WHERE period LIKE '2024%' AND priority LIKE 'Cat 1%' GROUP BY service_name
--? handover hours lost this year >> by service
SELECT sum(handover_hrs_lost) FROM amb WHERE period LIKE '2025%' GROUP BY service_name
--? cardiac arrest survival rate
--? How many ambulances does Metro have?
