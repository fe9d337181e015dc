-- today: 2024-10-07
-- weight: 3
-- offers: false
CREATE TABLE appr AS SELECT (2018+i//90)||'/'||(19+i//90) AS time_period, 'Academic year' AS time_identifier, 10004400+i%6 AS ukprn, ['Ashford College','BrightPath','Castle Training','Dearne College','Elevate Skills','Forge Academy'][1+i%6] AS provider_name, ['Construction','Engineering','Health and Care','Digital','Retail'][1+i//6%5] AS ssa_tier_1, ['Intermediate','Advanced','Higher'][1+i//30%3] AS apps_level, num(i,'s',40,200)+i%6*12 AS starts, (starts*(.2+rnd(i,'f')*.5))::INT AS starts_female, starts-starts_female AS starts_male, (starts*(.1+rnd(i,'u')*.3))::INT AS starts_under_19, (starts*(.8+rnd(i,'l')*.2))::INT AS leavers, (leavers*(.45+rnd(i,'a')*.35))::INT AS achievements, ((leavers-achievements)*.85)::INT AS withdrawals, round(100*achievements/leavers,1) AS achievement_rate, starts*num(i,'g',4000,9000) AS funding_gbp, num(i,'d',380,900) AS avg_planned_duration_days FROM range(540) t(i);
--? Total starts in 2023/24
SELECT sum(starts) FROM appr WHERE time_period='2023/24'
--? funding by provider
SELECT sum(funding_gbp) FROM appr GROUP BY provider_name
--? construction achievements 2022/23
SELECT sum(achievements) FROM appr WHERE time_period='2022/23' AND ssa_tier_1='Construction'
--? starts by subject in 2023/24
SELECT sum(starts) FROM appr WHERE time_period='2023/24' GROUP BY ssa_tier_1
--? How many providers are there?
SELECT count(DISTINCT ukprn) FROM appr
--? higher level starts at BrightPath
SELECT sum(starts) FROM appr WHERE apps_level='Higher' AND provider_name='BrightPath'
--? average planned duration by level
SELECT avg(avg_planned_duration_days) FROM appr GROUP BY apps_level
SELECT weighted_avg(avg_planned_duration_days,starts) FROM appr GROUP BY apps_level
--? under 19 starts in the latest year
SELECT sum(starts_under_19) FROM appr WHERE time_period='2023/24'
--? How many dropped out in 2023/24?
SELECT sum(withdrawals) FROM appr WHERE time_period='2023/24'
--? How many women went into engineering?
SELECT sum(starts_female) FROM appr WHERE ssa_tier_1='Engineering'
--? how much money has Forge Academy had
SELECT sum(funding_gbp) FROM appr WHERE provider_name='Forge Academy'
--? Who takes on the most new apprentices?
/*first*/ SELECT provider_name FROM appr GROUP BY 1 ORDER BY sum(starts) DESC
--? Achievement rate in Digital
/*among*/ SELECT sum(achievements)/sum(leavers) FROM appr WHERE ssa_tier_1='Digital'
/*among*/ SELECT avg(achievement_rate) FROM appr WHERE ssa_tier_1='Digital'
--? What share of starts are female?
/*among*/ SELECT sum(starts_female)/sum(starts) FROM appr
--? funding per start 2023/24
/*among*/ SELECT sum(funding_gbp)/sum(starts) FROM appr WHERE time_period='2023/24'
--? starts by year
SELECT sum(starts) FROM appr GROUP BY time_period
--? men vs women starting in retail
/*among*/ SELECT sum(starts_male),sum(starts_female) FROM appr WHERE ssa_tier_1='Retail'
--? Was funding higher in 2023/24 than 2022/23?
/*among*/ SELECT sum(funding_gbp) FROM appr WHERE time_period>'2022' GROUP BY time_period
--? Which subject has the most withdrawals?
/*first*/ SELECT ssa_tier_1 FROM appr GROUP BY 1 ORDER BY sum(withdrawals) DESC
--? top 2 providers by completions
SELECT provider_name FROM appr GROUP BY 1 ORDER BY sum(achievements) DESC LIMIT 2
--? Total starts in 2023/24 >> by level
SELECT sum(starts) FROM appr WHERE time_period='2023/24' GROUP BY apps_level
--? funding by provider >> advanced only
SELECT sum(funding_gbp) FROM appr WHERE apps_level='Advanced' GROUP BY provider_name
--? construction achievements 2022/23 >> what about digital
SELECT sum(achievements) FROM appr WHERE time_period='2022/23' AND ssa_tier_1='Digital'
--? What do apprentices earn?
--? starts by employer size
