-- today: 2024-10-03
-- weight: 3
CREATE TABLE responses AS SELECT z41 AS "RespondentID", D AS "EndDate", G AS "What is your gender", A AS "Age", R AS "Location (Census Region)", I AS "Household Income", S AS "Do you ever smoke cigarettes", L AS "Do you drink alcohol", E AS "Do you eat steak", P AS "How do you like your steak prepared", H AS "Hours of sleep on a typical night", F AS "Life satisfaction (0-10)", M AS "Meals eaten out per week" FROM (SELECT 88000+i_ AS z41, DATE '2024-07-01'+num(i_,'s42',0,91)::INT AS D,   pick(i_,'s43',['Female','Male']) AS G, pick(i_,'s44',['30-44','45-60','18-29','> 60']) AS A, pick(i_,'s45',['Pacific','South Atlantic','Mountain','New England']) AS R, pick(i_,'s46',['$50k - $99k','$25k - $49k','$100k+']) AS I, pick(i_,'s47',['No','No','Yes']) AS S, pick(i_,'s48',['Yes','No']) AS L, pick(i_,'s49',['Yes','Yes','No']) AS E, if(E='Yes',pick(i_,'s50',['Medium rare','Medium','Well','Rare']),NULL) AS P, num(i_,'s51',4,9) AS H, num(i_,'s52',2,10) AS F, num(i_,'s53',0,7) AS M FROM range(1100) src(i_));
--? How many responses did we get?
SELECT count(*) FROM responses
--? How many responses did we get? >> by region
SELECT count(*) FROM responses GROUP BY "Location (Census Region)"
--? responses last month
SELECT count(*) FROM responses WHERE month("EndDate")=9
--? responses last month >> and August
SELECT count(*) FROM responses WHERE month("EndDate")=8
--? average sleep by age
SELECT avg("Hours of sleep on a typical night") FROM responses GROUP BY "Age"
--? average sleep by age >> women only
SELECT avg("Hours of sleep on a typical night") FROM responses WHERE "What is your gender"='Female' GROUP BY "Age"
--? How many men answered?
SELECT count(*) FROM responses WHERE "What is your gender"='Male'
--? life satisfaction by income
SELECT avg("Life satisfaction (0-10)") FROM responses GROUP BY "Household Income"
--? how many like their steak rare
SELECT count(*) FROM responses WHERE "How do you like your steak prepared"='Rare'
--? average meals out in New England
SELECT avg("Meals eaten out per week") FROM responses WHERE "Location (Census Region)"='New England'
--? respondents aged 18-29
SELECT count(*) FROM responses WHERE "Age"='18-29'
--? How happy are people?
SELECT avg("Life satisfaction (0-10)") FROM responses
--? How many are teetotal?
SELECT count(*) FROM responses WHERE "Do you drink alcohol"='No'
--? How much shut-eye do men get?
SELECT avg("Hours of sleep on a typical night") FROM responses WHERE "What is your gender"='Male'
--? How many six figure earners took part?
SELECT count(*) FROM responses WHERE "Household Income"='$100k+'
--? What percent smoke?
/*among*/ SELECT avg(("Do you ever smoke cigarettes"='Yes')::INT) FROM responses
--? share of women who drink
/*among*/ SELECT avg(("Do you drink alcohol"='Yes')::INT) FROM responses WHERE "What is your gender"='Female'
--? smoking rate by region
SELECT avg(("Do you ever smoke cigarettes"='Yes')::INT) FROM responses GROUP BY "Location (Census Region)"
--? responses by month
SELECT count(*) FROM responses GROUP BY month("EndDate")
--? Do smokers sleep less than non-smokers?
/*among*/ SELECT avg("Hours of sleep on a typical night") FROM responses GROUP BY "Do you ever smoke cigarettes"
--? men vs women life satisfaction
/*among*/ SELECT avg("Life satisfaction (0-10)") FROM responses GROUP BY "What is your gender"
--? Most popular way to have steak
/*first*/ SELECT "How do you like your steak prepared" FROM responses WHERE "How do you like your steak prepared" IS NOT NULL GROUP BY "How do you like your steak prepared" ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which region eats out most?
/*first*/ SELECT "Location (Census Region)" FROM responses GROUP BY "Location (Census Region)" ORDER BY avg("Meals eaten out per week") DESC NULLS LAST LIMIT 1
/*first*/ SELECT "Location (Census Region)" FROM responses GROUP BY "Location (Census Region)" ORDER BY sum("Meals eaten out per week") DESC NULLS LAST LIMIT 1
--? satisfaction by education level
--? How many own a dog?
