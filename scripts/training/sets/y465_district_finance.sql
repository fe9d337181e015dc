-- today: 2025-01-21
-- weight: 3
CREATE TABLE districts AS SELECT 5000+i AS "DistID", (['Ash','Bel','Cran','Dun','Elm','Fair','Glen','Hart','Iver','Kings','Lang','Mill','Nor','Oak','Pem','Red','Stan','Thorn','Wex','Yar'][i%20+1]||['ford','ton','field','bury','wood','dale','port','mont','wick','ham','bridge','ley','worth','stead','brook'][i//20%15+1])||' Unified' AS "DistName", pick(i,'853s5',['Adams','Boone','Custer','Dawson','Elbert']) AS "County", pick(i,'853s6',['Rural','Suburban','Urban']) AS "Setting" FROM range(240) t(i);
CREATE TABLE district_finance AS SELECT 5000+i AS DistID, num(i,'853s0',300,18000) AS "Enrollment", ("Enrollment"/(12+rnd(i,'853s7')*(21-12)))::INT AS "TeacherFTE", num(i,'853s1',44000,88000) AS "AvgTeacherSalary", "Enrollment"*num(i,'853s2',700,2200) AS "RevFederal", "Enrollment"*num(i,'853s3',5000,8500) AS "RevState", "Enrollment"*num(i,'853s4',3000,9500) AS "RevLocal", "RevFederal"+"RevState"+"RevLocal" AS "RevTotal", ("RevTotal"*(0.5+rnd(i,'853s8')*(0.62-0.5)))::BIGINT AS "ExpInstruction", ("RevTotal"*(0.07+rnd(i,'853s9')*(0.13-0.07)))::BIGINT AS "ExpAdmin", ("RevTotal"*(0.03+rnd(i,'853s10')*(0.07-0.03)))::BIGINT AS "ExpTransport", ("RevTotal"*(0.2+rnd(i,'853s11')*(0.28-0.2)))::BIGINT AS ExpOther, "ExpInstruction"+"ExpAdmin"+"ExpTransport"+ExpOther AS "ExpTotal", round("ExpTotal"/"Enrollment") AS "ExpPerPupil", round((68+rnd(i,'853s12')*(98-68)),1) AS "GradRatePct", ("Enrollment"*(0.1+rnd(i,'853s13')*(0.7-0.1)))::INT AS "FreeLunchCount" FROM range(240) t(i);
--? Total enrollment
SELECT sum("Enrollment") FROM district_finance
--? Total enrollment >> by county
SELECT sum("Enrollment") FROM district_finance JOIN districts USING("DistID") GROUP BY "County"
--? How much federal revenue do districts get?
SELECT sum("RevFederal") FROM district_finance
--? How much federal revenue do districts get? >> and state?
SELECT sum("RevState") FROM district_finance
--? Average teacher salary in Boone county
SELECT avg("AvgTeacherSalary") FROM district_finance JOIN districts USING("DistID") WHERE "County"='Boone'
SELECT sum("AvgTeacherSalary"*"TeacherFTE")/sum("TeacherFTE") FROM district_finance JOIN districts USING("DistID") WHERE "County"='Boone'
--? How many rural districts are there?
SELECT count(*) FROM districts WHERE "Setting"='Rural'
--? per pupil spending in Oakford Unified
SELECT "ExpPerPupil" FROM district_finance JOIN districts USING("DistID") WHERE "DistName"='Oakford Unified'
--? How many districts have a graduation rate under 75%?
SELECT count(*) FROM district_finance WHERE "GradRatePct"<75
--? Teachers by setting
SELECT sum("TeacherFTE") FROM district_finance JOIN districts USING("DistID") GROUP BY "Setting"
--? total spending on instruction
SELECT sum("ExpInstruction") FROM district_finance
--? Students on free lunch in Adams
SELECT sum("FreeLunchCount") FROM district_finance JOIN districts USING("DistID") WHERE "County"='Adams'
--? Average graduation rate
SELECT avg("GradRatePct") FROM district_finance
--? admin spending in urban districts
SELECT sum("ExpAdmin") FROM district_finance JOIN districts USING("DistID") WHERE "Setting"='Urban'
--? How many districts are in the red?
SELECT count(*) FROM district_finance WHERE "ExpTotal">"RevTotal"
--? What do we spend on school buses?
SELECT sum("ExpTransport") FROM district_finance
--? What share of revenue is local?
/*among*/ SELECT sum("RevLocal")/sum("RevTotal") FROM district_finance
--? Student teacher ratio by county
SELECT sum("Enrollment")/sum("TeacherFTE") FROM district_finance JOIN districts USING("DistID") GROUP BY "County"
SELECT avg("Enrollment"/"TeacherFTE") FROM district_finance JOIN districts USING("DistID") GROUP BY "County"
--? Percent of students on free lunch
/*among*/ SELECT sum("FreeLunchCount")/sum("Enrollment") FROM district_finance
--? admin as a share of total spending
/*among*/ SELECT sum("ExpAdmin")/sum("ExpTotal") FROM district_finance
--? Rural vs urban graduation rate
/*among*/ SELECT (SELECT avg("GradRatePct") FROM district_finance JOIN districts USING("DistID") WHERE "Setting"='Rural'), (SELECT avg("GradRatePct") FROM district_finance JOIN districts USING("DistID") WHERE "Setting"='Urban')
/*among*/ SELECT (SELECT avg("GradRatePct") FROM district_finance JOIN districts USING("DistID") WHERE "Setting"='Rural')-(SELECT avg("GradRatePct") FROM district_finance JOIN districts USING("DistID") WHERE "Setting"='Urban')
--? Is total revenue higher than total spending?
/*among*/ SELECT sum("RevTotal"), sum("ExpTotal") FROM district_finance
/*among*/ SELECT sum("RevTotal")-sum("ExpTotal") FROM district_finance
--? Compare enrollment in Custer and Dawson
/*among*/ SELECT (SELECT sum("Enrollment") FROM district_finance JOIN districts USING("DistID") WHERE "County"='Custer'), (SELECT sum("Enrollment") FROM district_finance JOIN districts USING("DistID") WHERE "County"='Dawson')
/*among*/ SELECT (SELECT sum("Enrollment") FROM district_finance JOIN districts USING("DistID") WHERE "County"='Custer')-(SELECT sum("Enrollment") FROM district_finance JOIN districts USING("DistID") WHERE "County"='Dawson')
--? state vs local revenue in Elbert county
/*among*/ SELECT sum("RevState"), sum("RevLocal") FROM district_finance JOIN districts USING("DistID") WHERE "County"='Elbert'
--? Top 5 districts by spending per pupil
SELECT "DistName" FROM district_finance JOIN districts USING("DistID") ORDER BY "ExpPerPupil" DESC NULLS LAST LIMIT 5
--? Top 5 districts by spending per pupil >> bottom 5
SELECT "DistName" FROM district_finance JOIN districts USING("DistID") ORDER BY "ExpPerPupil" NULLS LAST LIMIT 5
--? Which district pays teachers the most?
/*first*/ SELECT "DistName" FROM district_finance JOIN districts USING("DistID") ORDER BY "AvgTeacherSalary" DESC NULLS LAST
--? Which county gets the most federal money?
/*first*/ SELECT "County" FROM district_finance JOIN districts USING("DistID") GROUP BY 1 ORDER BY sum("RevFederal") DESC NULLS LAST
--? Smallest district by enrollment
/*first*/ SELECT "DistName" FROM district_finance JOIN districts USING("DistID") ORDER BY "Enrollment" NULLS LAST
--? average math score by district
--? How has enrollment changed since 2019?
