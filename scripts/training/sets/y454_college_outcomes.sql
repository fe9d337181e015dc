-- today: 2025-02-10
-- weight: 3
CREATE TABLE institutions AS SELECT 104000+i*7 AS UNITID, (['Ash','Bel','Cran','Dun','Elm','Fair','Glen','Hart','Iver','Kings','Lang','Mill','Nor','Oak','Pem','Red','Stan','Thorn','Wex','Yar'][i%20+1]||['ford','ton','field','bury','wood','dale','port','mont','wick','ham','bridge','ley','worth','stead','brook'][i//20%15+1])||pick(i,'842s7',[' College',' University',' Institute']) AS "INST_NAME", pick(i,'842s8',['Ohio','Texas','California','Georgia','Oregon','Vermont']) AS "STATE", pick(i,'842s9',['Public','Private nonprofit','For-profit']) AS "CONTROL", pick(i,'842s10',['City','Suburb','Town','Rural']) AS "LOCALE", num(i,'842s0',600,24000) AS "UG_ENROLL", num(i,'842s1',0,6000) AS "GRAD_ENROLL", "UG_ENROLL"+"GRAD_ENROLL" AS "TOTAL_ENROLL", ("UG_ENROLL"*(0.9+rnd(i,'842s11')*(2.2-0.9)))::INT AS "APPLICANTS", ("APPLICANTS"*(0.1+rnd(i,'842s12')*(0.9-0.1)))::INT AS "ADMITTED", round("ADMITTED"/"APPLICANTS",4) AS "ADMIT_RATE", CASE WHEN "CONTROL"='Public' THEN num(i,'842s2',6000,14000) ELSE num(i,'842s3',18000,56000) END AS "TUITION_IN_STATE", "TUITION_IN_STATE"+CASE WHEN "CONTROL"='Public' THEN num(i,'842s4',8000,17000) ELSE 0 END AS "TUITION_OUT_STATE", round((0.25+rnd(i,'842s13')*(0.96-0.25)),4) AS "COMPLETION_RATE_6YR", ("UG_ENROLL"*(0.15+rnd(i,'842s14')*(0.6-0.15)))::INT AS "PELL_RECIPIENTS", num(i,'842s5',11000,34000) AS "MEDIAN_DEBT", CASE WHEN (0+rnd(i,'842s15')*(1-0))>.06 THEN num(i,'842s6',31000,92000) END AS "MEDIAN_EARNINGS_10YR", ("TOTAL_ENROLL"/(9+rnd(i,'842s16')*(24-9)))::INT AS "FACULTY_FTE" FROM range(280) t(i);
--? How many public colleges are there?
SELECT count(*) FROM institutions WHERE "CONTROL"='Public'
--? How many public colleges are there? >> in Texas only
SELECT count(*) FROM institutions WHERE "CONTROL"='Public' AND "STATE"='Texas'
--? Total enrollment by state
SELECT sum("TOTAL_ENROLL") FROM institutions GROUP BY "STATE"
--? Average in-state tuition in Ohio
SELECT avg("TUITION_IN_STATE") FROM institutions WHERE "STATE"='Ohio'
--? Average in-state tuition in Ohio >> and out of state?
SELECT avg("TUITION_OUT_STATE") FROM institutions WHERE "STATE"='Ohio'
--? How many undergrads in California?
SELECT sum("UG_ENROLL") FROM institutions WHERE "STATE"='California'
--? median debt at Ashford
SELECT "MEDIAN_DEBT" FROM institutions WHERE "INST_NAME" LIKE 'Ashford %'
--? How many schools have more than 20,000 students?
SELECT count(*) FROM institutions WHERE "TOTAL_ENROLL">20000
--? average completion rate by locale
SELECT avg("COMPLETION_RATE_6YR") FROM institutions GROUP BY "LOCALE"
--? Total applicants to for-profit schools
SELECT sum("APPLICANTS") FROM institutions WHERE "CONTROL"='For-profit'
--? Pell recipients in Georgia
SELECT sum("PELL_RECIPIENTS") FROM institutions WHERE "STATE"='Georgia'
--? How many colleges admit under 20% of applicants?
SELECT count(*) FROM institutions WHERE "ADMIT_RATE"<.2
--? faculty at rural colleges
SELECT sum("FACULTY_FTE") FROM institutions WHERE "LOCALE"='Rural'
--? Which college is hardest to get into?
/*first*/ SELECT "INST_NAME" FROM institutions ORDER BY "ADMIT_RATE" NULLS LAST
--? Where do students leave owing the most?
/*first*/ SELECT "INST_NAME" FROM institutions ORDER BY "MEDIAN_DEBT" DESC NULLS LAST
--? What share of students are graduate students?
/*among*/ SELECT sum("GRAD_ENROLL")/sum("TOTAL_ENROLL") FROM institutions
--? Admission rate in Oregon
/*among*/ SELECT sum("ADMITTED")/sum("APPLICANTS") FROM institutions WHERE "STATE"='Oregon'
/*among*/ SELECT avg("ADMIT_RATE") FROM institutions WHERE "STATE"='Oregon'
--? students per faculty member by state
SELECT sum("TOTAL_ENROLL")/sum("FACULTY_FTE") FROM institutions GROUP BY "STATE"
SELECT avg("TOTAL_ENROLL"/"FACULTY_FTE") FROM institutions GROUP BY "STATE"
--? What percent of institutions are for-profit?
/*among*/ SELECT avg(("CONTROL"='For-profit')::INT) FROM institutions
--? Average earnings, public vs private nonprofit
/*among*/ SELECT (SELECT avg("MEDIAN_EARNINGS_10YR") FROM institutions WHERE "CONTROL"='Public'), (SELECT avg("MEDIAN_EARNINGS_10YR") FROM institutions WHERE "CONTROL"='Private nonprofit')
/*among*/ SELECT (SELECT avg("MEDIAN_EARNINGS_10YR") FROM institutions WHERE "CONTROL"='Public')-(SELECT avg("MEDIAN_EARNINGS_10YR") FROM institutions WHERE "CONTROL"='Private nonprofit')
--? Does Texas have more students than California?
/*among*/ SELECT (SELECT sum("TOTAL_ENROLL") FROM institutions WHERE "STATE"='Texas'), (SELECT sum("TOTAL_ENROLL") FROM institutions WHERE "STATE"='California')
/*among*/ SELECT (SELECT sum("TOTAL_ENROLL") FROM institutions WHERE "STATE"='Texas')-(SELECT sum("TOTAL_ENROLL") FROM institutions WHERE "STATE"='California')
--? in-state vs out-of-state tuition at public colleges
/*among*/ SELECT avg("TUITION_IN_STATE"), avg("TUITION_OUT_STATE") FROM institutions WHERE "CONTROL"='Public'
/*among*/ SELECT avg("TUITION_OUT_STATE")-avg("TUITION_IN_STATE") FROM institutions WHERE "CONTROL"='Public'
--? Compare completion rates at city and rural schools
/*among*/ SELECT (SELECT avg("COMPLETION_RATE_6YR") FROM institutions WHERE "LOCALE"='City'), (SELECT avg("COMPLETION_RATE_6YR") FROM institutions WHERE "LOCALE"='Rural')
/*among*/ SELECT (SELECT avg("COMPLETION_RATE_6YR") FROM institutions WHERE "LOCALE"='City')-(SELECT avg("COMPLETION_RATE_6YR") FROM institutions WHERE "LOCALE"='Rural')
--? Top 5 colleges by earnings
SELECT "INST_NAME" FROM institutions ORDER BY "MEDIAN_EARNINGS_10YR" DESC NULLS LAST LIMIT 5
--? Top 5 colleges by earnings >> only public ones
SELECT "INST_NAME" FROM institutions WHERE "CONTROL"='Public' ORDER BY "MEDIAN_EARNINGS_10YR" DESC NULLS LAST LIMIT 5
--? Which state has the most applicants?
/*first*/ SELECT "STATE" FROM institutions GROUP BY 1 ORDER BY sum("APPLICANTS") DESC NULLS LAST
--? Lowest graduation rate in Ohio
/*first*/ SELECT "INST_NAME" FROM institutions WHERE "STATE"='Ohio' ORDER BY "COMPLETION_RATE_6YR" NULLS LAST
--? 10 biggest schools by enrollment
SELECT "INST_NAME" FROM institutions ORDER BY "TOTAL_ENROLL" DESC NULLS LAST LIMIT 10
--? Which college has the largest endowment?
--? How has tuition changed since 2015?
