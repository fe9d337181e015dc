-- today: 2025-04-20
-- weight: 3
CREATE TABLE occ_wages AS SELECT ['Denver','Tampa','Boston','Omaha','Seattle','Tucson','Raleigh','Toledo','Austin','Fresno'][i//22+1] AS "metro", (11+i%22*2)||'-'||(1011+i%22*37) AS occ_cd, ['Registered Nurses','Pharmacists','Dental Hygienists','Home Health Aides','Software Developers','Data Scientists','Web Designers','Electricians','Plumbers','Carpenters','Roofers','Cooks','Bartenders','Waiters','Truck Drivers','Bus Drivers','Pilots','Accountants','Loan Officers','Actuaries','Teachers','Librarians'][i%22+1] AS "occ_name", CASE WHEN i%22<4 THEN 'Healthcare' WHEN i%22<7 THEN 'Technology' WHEN i%22<11 THEN 'Construction' WHEN i%22<14 THEN 'Food Service' WHEN i%22<17 THEN 'Transportation' WHEN i%22<20 THEN 'Finance' ELSE 'Education' END AS "occ_group", num(i,'843s0',400,26000) AS "emp_2019", ("emp_2019"*(0.85+rnd(i,'843s2')*(1.3-0.85)))::INT AS "emp_2024", ([88,130,84,32,125,112,76,62,60,55,48,34,33,31,54,47,150,79,71,118,63,61][i%22+1]*num(i,'843s1',850,1200)) AS "ann_median_wage", ("ann_median_wage"*(1.02+rnd(i,'843s3')*(1.12-1.02)))::INT AS "ann_mean_wage", round("ann_median_wage"/2080,2) AS "hrly_median_wage", ("ann_median_wage"*(0.6+rnd(i,'843s4')*(0.75-0.6)))::INT AS "ann_p10_wage", ("ann_median_wage"*(1.4+rnd(i,'843s5')*(1.8-1.4)))::INT AS "ann_p90_wage", ("emp_2024"*(0.04+rnd(i,'843s6')*(0.15-0.04)))::INT AS "openings", ("emp_2024"*(0.02+rnd(i,'843s7')*(0.3-0.02)))::INT AS "union_members", round((4+rnd(i,'843s8')*(88-4)),1) AS "pct_female" FROM range(220) t(i);
--? How many electricians work in Denver?
SELECT sum("emp_2024") FROM occ_wages WHERE "occ_name"='Electricians' AND "metro"='Denver'
--? How many electricians work in Denver? >> and in Tampa?
SELECT sum("emp_2024") FROM occ_wages WHERE "occ_name"='Electricians' AND "metro"='Tampa'
--? Median annual wage for registered nurses in Boston
SELECT "ann_median_wage" FROM occ_wages WHERE "occ_name"='Registered Nurses' AND "metro"='Boston'
--? Median annual wage for registered nurses in Boston >> what about hourly
SELECT "hrly_median_wage" FROM occ_wages WHERE "occ_name"='Registered Nurses' AND "metro"='Boston'
--? 2024 employment by occupation group
SELECT sum("emp_2024") FROM occ_wages GROUP BY "occ_group"
--? total openings in healthcare
SELECT sum("openings") FROM occ_wages WHERE "occ_group"='Healthcare'
--? total openings in healthcare >> split by metro
SELECT sum("openings") FROM occ_wages WHERE "occ_group"='Healthcare' GROUP BY "metro"
--? Union members in Seattle
SELECT sum("union_members") FROM occ_wages WHERE "metro"='Seattle'
--? How many occupations are covered?
SELECT count(DISTINCT "occ_name") FROM occ_wages
--? hourly pay for cooks by metro
SELECT avg("hrly_median_wage") FROM occ_wages WHERE "occ_name"='Cooks' GROUP BY "metro"
--? 90th percentile wage for software developers in Austin
SELECT "ann_p90_wage" FROM occ_wages WHERE "occ_name"='Software Developers' AND "metro"='Austin'
--? How many teachers were there in 2019?
SELECT sum("emp_2019") FROM occ_wages WHERE "occ_name"='Teachers'
--? Which jobs in Omaha have a median wage over 100k?
SELECT "occ_name" FROM occ_wages WHERE "metro"='Omaha' AND "ann_median_wage">100000
--? Mean annual wage for pilots in Fresno
SELECT "ann_mean_wage" FROM occ_wages WHERE "occ_name"='Pilots' AND "metro"='Fresno'
--? Where do plumbers make the most?
/*first*/ SELECT "metro" FROM occ_wages WHERE "occ_name"='Plumbers' ORDER BY "ann_median_wage" DESC NULLS LAST
/*first*/ SELECT "metro" FROM occ_wages WHERE "occ_name"='Plumbers' ORDER BY "ann_mean_wage" DESC NULLS LAST
--? Which city is hiring the most truckers?
/*first*/ SELECT "metro" FROM occ_wages WHERE "occ_name"='Truck Drivers' ORDER BY "openings" DESC NULLS LAST
--? What share of 2024 jobs are in technology?
/*among*/ SELECT sum("emp_2024") FILTER("occ_group"='Technology')/sum("emp_2024") FROM occ_wages
--? Union membership rate in construction
/*among*/ SELECT sum("union_members")/sum("emp_2024") FROM occ_wages WHERE "occ_group"='Construction'
--? What percent of Raleigh accountants are women?
/*among*/ SELECT "pct_female" FROM occ_wages WHERE "metro"='Raleigh' AND "occ_name"='Accountants'
/*among*/ SELECT "pct_female"/100 FROM occ_wages WHERE "metro"='Raleigh' AND "occ_name"='Accountants'
--? Boston's share of all openings
/*among*/ SELECT sum("openings") FILTER("metro"='Boston')/sum("openings") FROM occ_wages
--? How much did employment grow from 2019 to 2024?
/*among*/ SELECT sum("emp_2024")-sum("emp_2019") FROM occ_wages
/*among*/ SELECT sum("emp_2024")/sum("emp_2019")-1 FROM occ_wages
/*among*/ SELECT sum("emp_2019"), sum("emp_2024") FROM occ_wages
--? Median wage of carpenters vs roofers in Toledo
/*among*/ SELECT (SELECT "ann_median_wage" FROM occ_wages WHERE "occ_name"='Carpenters' AND "metro"='Toledo'), (SELECT "ann_median_wage" FROM occ_wages WHERE "occ_name"='Roofers' AND "metro"='Toledo')
/*among*/ SELECT (SELECT "ann_median_wage" FROM occ_wages WHERE "occ_name"='Carpenters' AND "metro"='Toledo')-(SELECT "ann_median_wage" FROM occ_wages WHERE "occ_name"='Roofers' AND "metro"='Toledo')
--? Does Austin have more openings than Denver?
/*among*/ SELECT (SELECT sum("openings") FROM occ_wages WHERE "metro"='Austin'), (SELECT sum("openings") FROM occ_wages WHERE "metro"='Denver')
/*among*/ SELECT (SELECT sum("openings") FROM occ_wages WHERE "metro"='Austin')-(SELECT sum("openings") FROM occ_wages WHERE "metro"='Denver')
--? food service jobs 2019 vs 2024
/*among*/ SELECT sum("emp_2019"), sum("emp_2024") FROM occ_wages WHERE "occ_group"='Food Service'
/*among*/ SELECT sum("emp_2024")-sum("emp_2019") FROM occ_wages WHERE "occ_group"='Food Service'
--? Top 5 occupations by openings
SELECT "occ_name" FROM occ_wages GROUP BY 1 ORDER BY sum("openings") DESC NULLS LAST LIMIT 5
--? Lowest paid job in Tucson
/*first*/ SELECT "occ_name" FROM occ_wages WHERE "metro"='Tucson' ORDER BY "ann_median_wage" NULLS LAST
/*first*/ SELECT "occ_name" FROM occ_wages WHERE "metro"='Tucson' ORDER BY "ann_mean_wage" NULLS LAST
--? Which metro has the most union members?
/*first*/ SELECT "metro" FROM occ_wages GROUP BY 1 ORDER BY sum("union_members") DESC NULLS LAST
--? Which occupation added the most jobs since 2019?
/*first*/ SELECT "occ_name" FROM occ_wages GROUP BY 1 ORDER BY sum("emp_2024")-sum("emp_2019") DESC NULLS LAST
--? What did pharmacists earn in 2019?
--? unemployment rate in Denver
