-- today: 2024-07-02
-- weight: 3
CREATE TABLE weekly_doses AS SELECT date '2023-01-08'+(i//24*7)::int AS "week_ending", ['Adams','Benton','Clark','Douglas','Franklin','Grant','Lewis','Mason'][i%8+1] AS "county", ['East','East','South','North','East','North','South','South'][i%8+1] AS "health_region", ['Influenza','MMR','Shingles'][i//8%3+1] AS "vaccine", num(i,'932s0',20,60)*(5+i%8) AS "doses_shipped", ("doses_shipped"*(.6+rnd(i,'932s1')*.3))::int AS "doses_admin", ("doses_admin"*if("vaccine"='MMR',.02,.4+rnd(i,'932s2')*.3))::int AS "doses_admin_65plus", ("doses_shipped"*rnd(i,'932s3')*.07)::int AS "doses_wasted", ("doses_admin"*(1.03+rnd(i,'932s4')*.15))::int AS "appts_booked", "appts_booked"-"doses_admin" AS "appts_no_show", num(i,'932s5',0,3) AS "adverse_events", num(i,'932s6',1,6) AS "clinics_open" FROM range(1872) t(i)  ORDER BY i;
--? Doses given last month
SELECT sum("doses_admin") FROM weekly_doses WHERE (year("week_ending")=2024 and month("week_ending")=6)
--? Doses given last month >> by county
SELECT sum("doses_admin") FROM weekly_doses WHERE (year("week_ending")=2024 and month("week_ending")=6) GROUP BY "county"
--? How many doses were wasted in 2023?
SELECT sum("doses_wasted") FROM weekly_doses WHERE year("week_ending")=2023
--? How many doses were wasted in 2023? >> MMR only
SELECT sum("doses_wasted") FROM weekly_doses WHERE year("week_ending")=2023 and "vaccine"='MMR'
--? doses shipped by vaccine
SELECT sum("doses_shipped") FROM weekly_doses GROUP BY "vaccine"
--? Adverse events this year
SELECT sum("adverse_events") FROM weekly_doses WHERE year("week_ending")=2024
--? Shingles doses administered in Clark
SELECT sum("doses_admin") FROM weekly_doses WHERE "vaccine"='Shingles' and "county"='Clark'
--? appointments booked in April
SELECT sum("appts_booked") FROM weekly_doses WHERE (year("week_ending")=2024 and month("week_ending")=4)
--? No shows by region
SELECT sum("appts_no_show") FROM weekly_doses GROUP BY "health_region"
--? How many doses went to over 65s?
SELECT sum("doses_admin_65plus") FROM weekly_doses
--? How many counties do we cover?
SELECT count(distinct "county") FROM weekly_doses
--? Doses shipped to the North in Q1
SELECT sum("doses_shipped") FROM weekly_doses WHERE "health_region"='North' and (year("week_ending")=2024 and quarter("week_ending")=1)
--? doses administered in the latest week
SELECT sum("doses_admin") FROM weekly_doses WHERE "week_ending"=date '2024-06-30'
--? How many flu jabs have we done this year?
SELECT sum("doses_admin") FROM weekly_doses WHERE "vaccine"='Influenza' and year("week_ending")=2024
--? How many people didn't turn up in May?
SELECT sum("appts_no_show") FROM weekly_doses WHERE (year("week_ending")=2024 and month("week_ending")=5)
--? Wastage rate
/*among*/ SELECT sum("doses_wasted")/sum("doses_shipped") FROM weekly_doses
/*among*/ SELECT sum("doses_wasted")/sum("doses_admin"+"doses_wasted") FROM weekly_doses
--? no show rate by county
SELECT sum("appts_no_show")/sum("appts_booked") FROM weekly_doses GROUP BY "county"
--? What percent of shipped doses were administered?
/*among*/ SELECT sum("doses_admin")/sum("doses_shipped") FROM weekly_doses
--? Influenza share of doses given
/*among*/ SELECT (SELECT sum("doses_admin") FROM weekly_doses WHERE ("vaccine"='Influenza'))/(SELECT sum("doses_admin") FROM weekly_doses)
--? Doses administered by month this year
SELECT sum("doses_admin") FROM weekly_doses WHERE year("week_ending")=2024 GROUP BY date_trunc('month',"week_ending")
--? Did waste fall from Q1 to Q2?
/*among*/ SELECT (SELECT sum("doses_wasted") FROM weekly_doses WHERE (year("week_ending")=2024 and quarter("week_ending")=2)), (SELECT sum("doses_wasted") FROM weekly_doses WHERE (year("week_ending")=2024 and quarter("week_ending")=1))
/*among*/ SELECT (SELECT sum("doses_wasted") FROM weekly_doses WHERE (year("week_ending")=2024 and quarter("week_ending")=2))-(SELECT sum("doses_wasted") FROM weekly_doses WHERE (year("week_ending")=2024 and quarter("week_ending")=1))
/*among*/ SELECT (SELECT sum("doses_wasted") FROM weekly_doses WHERE (year("week_ending")=2024 and quarter("week_ending")=2))/(SELECT sum("doses_wasted") FROM weekly_doses WHERE (year("week_ending")=2024 and quarter("week_ending")=1))-1
--? East vs South doses given
/*among*/ SELECT (SELECT sum("doses_admin") FROM weekly_doses WHERE "health_region"='East'), (SELECT sum("doses_admin") FROM weekly_doses WHERE "health_region"='South')
/*among*/ SELECT (SELECT sum("doses_admin") FROM weekly_doses WHERE "health_region"='East')-(SELECT sum("doses_admin") FROM weekly_doses WHERE "health_region"='South')
--? bookings June vs May
/*among*/ SELECT (SELECT sum("appts_booked") FROM weekly_doses WHERE (year("week_ending")=2024 and month("week_ending")=6)), (SELECT sum("appts_booked") FROM weekly_doses WHERE (year("week_ending")=2024 and month("week_ending")=5))
/*among*/ SELECT (SELECT sum("appts_booked") FROM weekly_doses WHERE (year("week_ending")=2024 and month("week_ending")=6))-(SELECT sum("appts_booked") FROM weekly_doses WHERE (year("week_ending")=2024 and month("week_ending")=5))
/*among*/ SELECT (SELECT sum("appts_booked") FROM weekly_doses WHERE (year("week_ending")=2024 and month("week_ending")=6))/(SELECT sum("appts_booked") FROM weekly_doses WHERE (year("week_ending")=2024 and month("week_ending")=5))-1
--? Top 3 counties by doses administered
SELECT "county" FROM weekly_doses GROUP BY "county" ORDER BY sum("doses_admin") DESC NULLS LAST LIMIT 3
--? Top 3 counties by doses administered >> bottom 3?
SELECT "county" FROM weekly_doses GROUP BY "county" ORDER BY sum("doses_admin") ASC NULLS LAST LIMIT 3
--? Which vaccine has the most adverse events?
/*first*/ SELECT "vaccine" FROM weekly_doses GROUP BY "vaccine" ORDER BY sum("adverse_events") DESC NULLS LAST
--? Which county wastes the most?
/*first*/ SELECT "county" FROM weekly_doses GROUP BY "county" ORDER BY sum("doses_wasted") DESC NULLS LAST
/*first*/ SELECT "county" FROM weekly_doses GROUP BY "county" ORDER BY sum("doses_wasted")/sum("doses_shipped") DESC NULLS LAST
--? region with the fewest bookings
/*first*/ SELECT "health_region" FROM weekly_doses GROUP BY "health_region" ORDER BY sum("appts_booked") ASC NULLS LAST
--? What did the vaccines cost us?
--? doses by gender
