-- today: 2025-08-05
CREATE TABLE desk_kpis AS SELECT "Year","Month","Queue","Site","Cases Opened","Cases Closed","Closed Within SLA","Reopened","Escalated to Tier 2","Avg First Reply (hrs)","Agent FTE","Surveys Returned","Satisfied Responses","Staff Cost" FROM (SELECT year(d) "Year", monthname(d) "Month", q "Queue", s "Site", d::VARCHAR||q||s k, num(q,'base',80,380)+num(k,'o',0,90)+(year(d)-2023)*15 "Cases Opened", "Cases Opened"+num(k,'c',-18,12) "Cases Closed", round("Cases Closed"*(0.72+rnd(q,'sl')*0.15+rnd(k,'s')*0.1))::INT "Closed Within SLA", num(k,'r',1,22) "Reopened", round("Cases Opened"*(0.05+rnd(k,'e')*0.12))::INT "Escalated to Tier 2", round(1+rnd(q,'f')*6+rnd(k,'f')*3,1) "Avg First Reply (hrs)", round("Cases Opened"/110,1) "Agent FTE", round("Cases Closed"*(0.15+rnd(k,'sv')*0.15))::INT "Surveys Returned", round("Surveys Returned"*(0.7+rnd(k,'sa')*0.28))::INT "Satisfied Responses", round("Agent FTE"*CASE s WHEN 'Manila' THEN 1400 WHEN 'Krakow' THEN 2600 ELSE 4300 END) "Staff Cost" FROM generate_series(DATE '2023-01-01',DATE '2025-07-01',INTERVAL 1 MONTH) a(d), unnest(['Payroll','Benefits','Leave','Onboarding','Employee Relations']) b(q), unnest(['Manila','Krakow','Dublin']) c(s) ORDER BY d,q,s);
--? How many cases were opened last month?
SELECT sum("Cases Opened") FROM desk_kpis WHERE Year=2025 AND Month='July'
--? cases closed by site this year
SELECT sum("Cases Closed") FROM desk_kpis WHERE Year=2025 GROUP BY Site
--? Staff cost in 2024
SELECT sum("Staff Cost") FROM desk_kpis WHERE Year=2024
--? payroll escalations in March
SELECT sum("Escalated to Tier 2") FROM desk_kpis WHERE Year=2025 AND Month='March' AND Queue='Payroll'
--? Average first reply time by queue
SELECT avg("Avg First Reply (hrs)") FROM desk_kpis GROUP BY Queue
SELECT sum("Avg First Reply (hrs)"*"Cases Opened")/sum("Cases Opened") FROM desk_kpis GROUP BY Queue
--? how many reopened in Krakow
SELECT sum(Reopened) FROM desk_kpis WHERE Site='Krakow'
--? total surveys returned for Benefits
SELECT sum("Surveys Returned") FROM desk_kpis WHERE Queue='Benefits'
--? How many people do we have on the desk now?
SELECT sum("Agent FTE") FROM desk_kpis WHERE Year=2025 AND Month='July'
--? what do employees contact us about most
/*first*/ SELECT Queue FROM desk_kpis GROUP BY 1 ORDER BY sum("Cases Opened") DESC
--? What's the wage bill in Ireland this year?
SELECT sum("Staff Cost") FROM desk_kpis WHERE Year=2025 AND Site='Dublin'
--? how many breaches last month
SELECT sum("Cases Closed"-"Closed Within SLA") FROM desk_kpis WHERE Year=2025 AND Month='July'
--? What's our CSAT?
/*among*/ SELECT sum("Satisfied Responses")/sum("Surveys Returned") FROM desk_kpis
/*among*/ SELECT sum("Satisfied Responses")/sum("Surveys Returned") FROM desk_kpis WHERE Year=2025 AND Month='July'
--? Percent closed within SLA this year
/*among*/ SELECT sum("Closed Within SLA")/sum("Cases Closed") FROM desk_kpis WHERE Year=2025
--? cost per closed case by site
SELECT sum("Staff Cost")/sum("Cases Closed") FROM desk_kpis GROUP BY Site
--? What share of opened cases go to Manila?
/*among*/ SELECT sum("Cases Opened") FILTER(Site='Manila')/sum("Cases Opened") FROM desk_kpis
--? cases opened per month in 2025
SELECT sum("Cases Opened") FROM desk_kpis WHERE Year=2025 GROUP BY Month
--? Did escalations go up from 2023 to 2024?
/*among*/ SELECT sum("Escalated to Tier 2") FROM desk_kpis WHERE Year<2025 GROUP BY Year
/*among*/ SELECT sum("Escalated to Tier 2"*CASE Year WHEN 2024 THEN 1 ELSE -1 END) FROM desk_kpis WHERE Year<2025
--? opened vs closed in June
/*among*/ SELECT sum("Cases Opened"),sum("Cases Closed") FROM desk_kpis WHERE Year=2025 AND Month='June'
--? Which month of 2024 had the most cases opened?
/*first*/ SELECT Month FROM desk_kpis WHERE Year=2024 GROUP BY 1 ORDER BY sum("Cases Opened") DESC
--? top 2 queues by staff cost
SELECT Queue FROM desk_kpis GROUP BY 1 ORDER BY sum("Staff Cost") DESC LIMIT 2
--? How many cases were opened last month? >> same month last year?
SELECT sum("Cases Opened") FROM desk_kpis WHERE Year=2024 AND Month='July'
--? Staff cost in 2024 >> break it down by site
SELECT sum("Staff Cost") FROM desk_kpis WHERE Year=2024 GROUP BY Site
--? payroll escalations in March >> all queues
SELECT sum("Escalated to Tier 2") FROM desk_kpis WHERE Year=2025 AND Month='March'
SELECT sum("Escalated to Tier 2") FROM desk_kpis WHERE Year=2025 AND Month='March' GROUP BY Queue
--? Which agent closed the most cases?
--? cases by day of the week
