-- today: 2024-10-01
-- offers: false
CREATE TABLE institutions AS SELECT 1000+i AS institutionId, ['Alder','Brandon','Carlow','Delmont','Easton','Fairhaven','Granby','Halston','Irving','Juniper','Kenmore','Lakemont'][1+i%12]||' '||['State University','College','Institute of Technology','University'][1+i//12] AS institutionName, CASE WHEN i<12 OR rnd(i,'c')<0.3 THEN 'Public' ELSE 'Private' END AS controlOfInstitution, pick(i,'r',['Northeast','South','Midwest','West']) AS censusRegion, 1790+i*37%199 AS yearFounded, (rnd(i,'m')<0.3)::INT AS hasMedicalSchool FROM range(0,48) t(i);
CREATE TABLE _r AS SELECT institutionId AS id, y, institutionId*10000+y AS k, controlOfInstitution='Public' AS pub, (num(institutionId,'n',2000,CASE WHEN controlOfInstitution='Public' THEN 32000 ELSE 11000 END)*(1+(y-2015)*(rnd(institutionId,'g')-0.4)*0.05)*(0.97+0.06*rnd(institutionId*10000+y,'n')))::INT AS ug FROM institutions, range(2015,2024) t(y);
CREATE TABLE annual_returns AS SELECT id AS institutionId, y AS reportingYear, (ug*(1+rnd(id,'a')*2+rnd(k,'a')*0.2))::INT AS applicationsReceived, (ug*(0.5+rnd(id,'o')*0.3+rnd(k,'o')*0.05))::INT AS offersOfAdmissionMade, (ug*(0.23+rnd(k,'f')*0.05))::INT AS firstYearStudentsEnrolled, ug AS undergraduateHeadcount, (ug*(0.05+rnd(id,'pg')*0.4))::INT AS postgraduateHeadcount, (ug*(0.02+rnd(id,'in')*0.2+rnd(k,'in')*0.02))::INT AS internationalStudentHeadcount, (ug/(10+rnd(id,'st')*12))::INT AS academicStaffFte, ((CASE WHEN pub THEN num(id,'t',7000,14000) ELSE num(id,'t',26000,49000) END)*(1+0.03*(y-2015)))::INT AS publishedAnnualTuitionUsd, round(48+rnd(id,'gr')*42+rnd(k,'gr')*5,1) AS sixYearCompletionRatePct, round(4+rnd(id,'dr')*18+rnd(k,'dr')*3,1) AS firstYearNonContinuationRatePct, CASE WHEN rnd(k,'bl')>0.03 THEN (num(id,'e',38000,72000)*(1+0.025*(y-2015))+num(k,'e',0,1500))::INT END AS medianGraduateEarningsUsd, (ug*rnd(id,'ri')*9*(0.8+0.4*rnd(k,'ri')))::INT AS researchIncomeUsdThousands FROM _r ORDER BY 1,2;
--? how many undergrads in 2023?
SELECT sum(undergraduateHeadcount) FROM annual_returns WHERE reportingYear=2023
--? how many of the institutions are private
SELECT count(*) FROM institutions WHERE controlOfInstitution='Private'
--? tuition at Carlow College last year
SELECT publishedAnnualTuitionUsd FROM annual_returns JOIN institutions USING (institutionId) WHERE institutionName='Carlow College' AND reportingYear=2023
--? applications by region in 2023
SELECT sum(applicationsReceived) FROM annual_returns JOIN institutions USING (institutionId) WHERE reportingYear=2023 GROUP BY censusRegion
--? which ones have a med school?
SELECT institutionName FROM institutions WHERE hasMedicalSchool=1
--? average completion rate in 2022
SELECT avg(sixYearCompletionRatePct) FROM annual_returns WHERE reportingYear=2022
--? Granby University research income by year
SELECT researchIncomeUsdThousands FROM annual_returns JOIN institutions USING (institutionId) WHERE institutionName='Granby University'
SELECT researchIncomeUsdThousands*1000 FROM annual_returns JOIN institutions USING (institutionId) WHERE institutionName='Granby University'
--? total students in 2023, undergrad plus postgrad
SELECT sum(undergraduateHeadcount+postgraduateHeadcount) FROM annual_returns WHERE reportingYear=2023
--? which is the oldest?
/*first*/ SELECT institutionName FROM institutions ORDER BY yearFounded
--? hardest to get into in 2023
/*first*/ SELECT institutionName FROM annual_returns JOIN institutions USING (institutionId) WHERE reportingYear=2023 ORDER BY offersOfAdmissionMade/applicationsReceived
--? who had the worst dropout rate last year?
/*first*/ SELECT institutionName FROM annual_returns JOIN institutions USING (institutionId) WHERE reportingYear=2023 ORDER BY firstYearNonContinuationRatePct DESC
--? whose grads made the most money in 2023
/*first*/ SELECT institutionName FROM annual_returns JOIN institutions USING (institutionId) WHERE reportingYear=2023 ORDER BY medianGraduateEarningsUsd DESC
--? how many freshmen started in 2020?
SELECT sum(firstYearStudentsEnrolled) FROM annual_returns WHERE reportingYear=2020
--? how many places charged over 40k in 2023
SELECT count(*) FROM annual_returns WHERE reportingYear=2023 AND publishedAnnualTuitionUsd>40000
--? overall acceptance rate in 2023
/*among*/ SELECT sum(offersOfAdmissionMade)/sum(applicationsReceived) FROM annual_returns WHERE reportingYear=2023
--? what share of students came from abroad last year?
/*among*/ SELECT sum(internationalStudentHeadcount)/sum(undergraduateHeadcount+postgraduateHeadcount) FROM annual_returns WHERE reportingYear=2023
--? undergrads per academic at Alder State University in 2023
SELECT undergraduateHeadcount/academicStaffFte FROM annual_returns JOIN institutions USING (institutionId) WHERE reportingYear=2023 AND institutionName='Alder State University'
--? what percent of offers turned into enrolments in 2022
/*among*/ SELECT sum(firstYearStudentsEnrolled)/sum(offersOfAdmissionMade) FROM annual_returns WHERE reportingYear=2022
--? public vs private fees in 2023
SELECT avg(publishedAnnualTuitionUsd) FROM annual_returns JOIN institutions USING (institutionId) WHERE reportingYear=2023 GROUP BY controlOfInstitution
--? were there more applications in 2023 than in 2019?
/*among*/ SELECT sum(applicationsReceived) FILTER (reportingYear=2023), sum(applicationsReceived) FILTER (reportingYear=2019) FROM annual_returns
--? Is the completion rate higher in the South or the West?
/*among*/ SELECT avg(sixYearCompletionRatePct) FILTER (censusRegion='South'), avg(sixYearCompletionRatePct) FILTER (censusRegion='West') FROM annual_returns JOIN institutions USING (institutionId)
/*among*/ SELECT avg(sixYearCompletionRatePct) FILTER (censusRegion='South'), avg(sixYearCompletionRatePct) FILTER (censusRegion='West') FROM annual_returns JOIN institutions USING (institutionId) WHERE reportingYear=2023
--? top ten for research money in 2023
SELECT institutionName FROM annual_returns JOIN institutions USING (institutionId) WHERE reportingYear=2023 ORDER BY researchIncomeUsdThousands DESC LIMIT 10
--? 3 cheapest public universities last year
SELECT institutionName FROM annual_returns JOIN institutions USING (institutionId) WHERE reportingYear=2023 AND controlOfInstitution='Public' ORDER BY publishedAnnualTuitionUsd LIMIT 3
--? who lost the most undergraduates between 2015 and 2023?
/*first*/ SELECT institutionName FROM annual_returns JOIN institutions USING (institutionId) GROUP BY 1 ORDER BY sum(undergraduateHeadcount) FILTER (reportingYear=2023)-sum(undergraduateHeadcount) FILTER (reportingYear=2015)
--? trend in foreign students
SELECT sum(internationalStudentHeadcount) FROM annual_returns GROUP BY reportingYear
--? postgrads in 2023 >> at private ones only
SELECT sum(postgraduateHeadcount) FROM annual_returns JOIN institutions USING (institutionId) WHERE reportingYear=2023 AND controlOfInstitution='Private'
--? who got the most applications in 2023? >> and the fewest?
/*first*/ SELECT institutionName FROM annual_returns JOIN institutions USING (institutionId) WHERE reportingYear=2023 ORDER BY applicationsReceived
--? academic staff at Easton College in 2021 >> what about Kenmore College
SELECT academicStaffFte FROM annual_returns JOIN institutions USING (institutionId) WHERE reportingYear=2021 AND institutionName='Kenmore College'
--? which university has the biggest endowment?
--? average student debt at graduation
