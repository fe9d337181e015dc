-- today: 2025-06-09
-- weight: 3
CREATE TABLE cinema_performance AS SELECT (DATE '2023-01-01'+to_months(m::INT))::DATE AS "Trading Month", 'C'||(101+s) AS "Site No", ['Leeds','York','Hull','Bristol','Exeter','Bath','Derby','Leicester','Coventry'][s+1] AS Cinema, ['North','South West','Midlands'][s//3+1] AS Region, 4+s%5 AS Screens, Screens*num(i,'p',105,135) AS Showings, Showings*140 AS "Seats Available", (Showings*(19+rnd(i,'a')*22+m/6))::INT AS Admissions, (Admissions*(.1+rnd(i,'m')*.15))::INT AS "Member Admissions", round(Admissions*(7+rnd(i,'b')*2),2) AS "Box Office (£)", round(Admissions*(2.5+rnd(i,'f')*2),2) AS "Food & Drink (£)", round("Box Office (£)"+"Food & Drink (£)",2) AS "Total Revenue (£)", round("Box Office (£)"*(.42+rnd(i,'h')*.1),2) AS "Film Hire (£)", Screens*num(i,'w',5200,7400) AS "Staff Cost (£)", num(i,'c',0,24) AS Complaints FROM (SELECT m,s,m*9+s i FROM range(29) a(m),range(9) b(s));
--? Total revenue last month
SELECT sum("Total Revenue (£)") FROM cinema_performance WHERE (year("Trading Month")=2025 AND month("Trading Month")=05)
--? Total revenue last month >> and the month before?
SELECT sum("Total Revenue (£)") FROM cinema_performance WHERE (year("Trading Month")=2025 AND month("Trading Month")=04)
--? Admissions by cinema this year
SELECT sum(Admissions) FROM cinema_performance WHERE year("Trading Month")=2025 GROUP BY Cinema
--? Admissions by cinema this year >> just the North
SELECT sum(Admissions) FROM cinema_performance WHERE year("Trading Month")=2025 AND Region='North' GROUP BY Cinema
SELECT sum(Admissions) FROM cinema_performance WHERE year("Trading Month")=2025 AND Region='North'
--? York box office in 2024
SELECT sum("Box Office (£)") FROM cinema_performance WHERE year("Trading Month")=2024 AND Cinema='York'
--? York box office in 2024 >> what about food and drink?
SELECT sum("Food & Drink (£)") FROM cinema_performance WHERE year("Trading Month")=2024 AND Cinema='York'
--? How many complaints did we get in March?
SELECT sum(Complaints) FROM cinema_performance WHERE (year("Trading Month")=2025 AND month("Trading Month")=03)
--? How many complaints did we get in March? >> split that by region
SELECT sum(Complaints) FROM cinema_performance WHERE (year("Trading Month")=2025 AND month("Trading Month")=03) GROUP BY Region
--? How many screens does Bath have?
SELECT max(Screens) FROM cinema_performance WHERE Cinema='Bath'
--? film hire by region 2024
SELECT sum("Film Hire (£)") FROM cinema_performance WHERE year("Trading Month")=2024 GROUP BY Region
--? film hire by region 2024 >> and in total?
SELECT sum("Film Hire (£)") FROM cinema_performance WHERE year("Trading Month")=2024
--? average monthly admissions at Derby
SELECT avg(Admissions) FROM cinema_performance WHERE Cinema='Derby'
--? How many showings did we run in Q1?
SELECT sum(Showings) FROM cinema_performance WHERE (year("Trading Month")=2025 AND quarter("Trading Month")=1)
--? What did we make on popcorn and soda last month?
SELECT sum("Food & Drink (£)") FROM cinema_performance WHERE (year("Trading Month")=2025 AND month("Trading Month")=05)
--? wage bill last year
SELECT sum("Staff Cost (£)") FROM cinema_performance WHERE year("Trading Month")=2024
--? Average ticket price this year
/*among*/ SELECT sum("Box Office (£)")/sum(Admissions) FROM cinema_performance WHERE year("Trading Month")=2025
--? What share of admissions are members?
/*among*/ SELECT sum("Member Admissions")/sum(Admissions) FROM cinema_performance
--? seat occupancy by region
SELECT sum(Admissions)/sum("Seats Available") FROM cinema_performance GROUP BY Region
--? Staff cost as a percent of revenue in 2024
/*among*/ SELECT sum("Staff Cost (£)")/sum("Total Revenue (£)") FROM cinema_performance WHERE year("Trading Month")=2024
--? Monthly admissions trend this year
SELECT sum(Admissions) FROM cinema_performance WHERE year("Trading Month")=2025 GROUP BY date_trunc('month',"Trading Month")
--? How much did revenue grow from 2023 to 2024?
/*among*/ SELECT (SELECT sum("Total Revenue (£)") FROM cinema_performance WHERE year("Trading Month")=2023) UNION ALL SELECT (SELECT sum("Total Revenue (£)") FROM cinema_performance WHERE year("Trading Month")=2024)
/*among*/ SELECT (SELECT sum("Total Revenue (£)") FROM cinema_performance WHERE year("Trading Month")=2024)-(SELECT sum("Total Revenue (£)") FROM cinema_performance WHERE year("Trading Month")=2023)
/*among*/ SELECT (SELECT sum("Total Revenue (£)") FROM cinema_performance WHERE year("Trading Month")=2024)/(SELECT sum("Total Revenue (£)") FROM cinema_performance WHERE year("Trading Month")=2023)-1
--? Leeds vs Bristol box office last year
/*among*/ SELECT sum("Box Office (£)") FROM cinema_performance WHERE year("Trading Month")=2024 AND Cinema IN('Leeds','Bristol') GROUP BY Cinema
--? Were complaints up in May on April?
/*among*/ SELECT (SELECT sum(Complaints) FROM cinema_performance WHERE (year("Trading Month")=2025 AND month("Trading Month")=04)) UNION ALL SELECT (SELECT sum(Complaints) FROM cinema_performance WHERE (year("Trading Month")=2025 AND month("Trading Month")=05))
/*among*/ SELECT (SELECT sum(Complaints) FROM cinema_performance WHERE (year("Trading Month")=2025 AND month("Trading Month")=05))-(SELECT sum(Complaints) FROM cinema_performance WHERE (year("Trading Month")=2025 AND month("Trading Month")=04))
/*among*/ SELECT (SELECT sum(Complaints) FROM cinema_performance WHERE (year("Trading Month")=2025 AND month("Trading Month")=05))/(SELECT sum(Complaints) FROM cinema_performance WHERE (year("Trading Month")=2025 AND month("Trading Month")=04))-1
--? Top 3 cinemas by revenue in 2024
SELECT Cinema FROM cinema_performance WHERE year("Trading Month")=2024 GROUP BY Cinema ORDER BY sum("Total Revenue (£)") DESC NULLS LAST LIMIT 3
--? Top 3 cinemas by revenue in 2024 >> same for this year
SELECT Cinema FROM cinema_performance WHERE year("Trading Month")=2025 GROUP BY Cinema ORDER BY sum("Total Revenue (£)") DESC NULLS LAST LIMIT 3
--? Which cinema gets the most complaints?
/*first*/ SELECT Cinema FROM cinema_performance GROUP BY Cinema ORDER BY sum(Complaints) DESC NULLS LAST LIMIT 1
--? Which region had the lowest admissions last month?
/*first*/ SELECT Region FROM cinema_performance WHERE (year("Trading Month")=2025 AND month("Trading Month")=05) GROUP BY Region ORDER BY sum(Admissions) ASC NULLS LAST LIMIT 1
--? Which cinema has the best food and drink spend per admission?
/*first*/ SELECT Cinema FROM cinema_performance GROUP BY Cinema ORDER BY sum("Food & Drink (£)")/sum(Admissions) DESC NULLS LAST LIMIT 1
--? Which film sold the most tickets?
--? What did we pay in rent last year?
