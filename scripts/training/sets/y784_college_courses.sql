-- today: 2025-06-10
-- weight: 3
CREATE TABLE STUDENT AS SELECT 'S'||(90000+i) STU_ID, pick(i,'g',['F','M']) GENDER, num(i,'a',18,24)+(rnd(i,'o')<.2)::INT*num(i,'oo',3,25) AGE, pick(i,'r',['In-State','In-State','Out-of-State','International']) RESIDENCY_DESC, pick(i,'l',['Full-Time','Part-Time']) ENRL_LOAD, CASE WHEN rnd(i,'f')<.35 THEN 'Y' ELSE 'N' END FIRST_GEN_IND, CASE WHEN rnd(i,'p')<.4 AND RESIDENCY_DESC<>'International' THEN 'Y' ELSE 'N' END PELL_IND, round(1.6+rnd(i,'gp')**.7*2.4,2) CUM_GPA, CASE WHEN CUM_GPA<2 THEN 'Probation' ELSE 'Good Standing' END ACAD_STANDING FROM range(600) t(i);
CREATE TABLE SECTION AS SELECT 41000+i CRN, ['Fall 2023','Spring 2024','Fall 2024','Spring 2025'][1+i//30] TERM_DESC, ['College Algebra','Statistics','English Composition','Public Speaking','General Biology','Anatomy','Intro to Psychology','US History','Financial Accounting','Microeconomics'][c] CRSE_TITLE, ['Mathematics','Humanities','Science','Social Science','Business'][1+(c-1)//2] DEPT_DESC, ['Abbott','Banerjee','Cho','Delgado','Ellis','Farouk','Greene','Huang','Irwin','Jacobs'][1+((c-1)//2)*2+num(i,'in',0,1)] PRIMARY_INSTR, pick(i,'m',['In Person','Online','Hybrid']) INSTR_METHOD, CASE WHEN c IN (5,6) THEN 4 ELSE 3 END CREDIT_HRS, num(i,'cap',7,9)*5 MAX_ENRL FROM (SELECT i,1+i%10 c FROM range(120) t(i));
CREATE TABLE REGISTRATION AS SELECT row_number() OVER (ORDER BY CRN,STU_ID) REG_ID, STU_ID, CRN, (CASE WHEN TERM_DESC LIKE 'Fall%' THEN make_date(right(TERM_DESC,4)::INT,8,20) ELSE make_date(right(TERM_DESC,4)::INT,1,12) END)-num(k,'d',0,10)::INT RSTS_DATE, CASE WHEN rnd(k,'w')<.07+(INSTR_METHOD='Online')::INT*.05 THEN 'Withdrawn' ELSE 'Completed' END RSTS_DESC, CASE WHEN RSTS_DESC='Completed' THEN least(100,round(40+CUM_GPA*12+rnd(k,'s')*26-11-(DEPT_DESC='Mathematics')::INT*6,1)) END FINAL_PCT, CASE WHEN FINAL_PCT IS NULL THEN 'W' WHEN FINAL_PCT>=90 THEN 'A' WHEN FINAL_PCT>=80 THEN 'B' WHEN FINAL_PCT>=70 THEN 'C' WHEN FINAL_PCT>=60 THEN 'D' ELSE 'F' END GRDE_CODE, num(k,'ab',0,4)+(4-CUM_GPA)::INT*2 ABSENCES, CREDIT_HRS*(CASE RESIDENCY_DESC WHEN 'In-State' THEN 165 ELSE 420 END) TUITION_CHG FROM (SELECT *,STU_ID||CRN k FROM STUDENT, SECTION WHERE rnd(STU_ID||CRN,'in')<.039);
--? How many international students do we have?
SELECT count(*) FROM STUDENT WHERE RESIDENCY_DESC='International'
--? enrollments by department in Spring 2025
SELECT count(*) FROM REGISTRATION JOIN SECTION USING(CRN) WHERE TERM_DESC='Spring 2025' GROUP BY DEPT_DESC
SELECT count(*) FROM REGISTRATION JOIN SECTION USING(CRN) WHERE TERM_DESC='Spring 2025' AND GRDE_CODE<>'W' GROUP BY DEPT_DESC
--? Average GPA of part-time students
SELECT avg(CUM_GPA) FROM STUDENT WHERE ENRL_LOAD='Part-Time'
--? total tuition Fall 2024
SELECT sum(TUITION_CHG) FROM REGISTRATION JOIN SECTION USING(CRN) WHERE TERM_DESC='Fall 2024'
--? grade distribution for Statistics
SELECT count(*) FROM REGISTRATION JOIN SECTION USING(CRN) WHERE CRSE_TITLE='Statistics' GROUP BY GRDE_CODE
SELECT count(*) FROM REGISTRATION JOIN SECTION USING(CRN) WHERE CRSE_TITLE='Statistics' AND GRDE_CODE<>'W' GROUP BY GRDE_CODE
--? How many online sections did we run?
SELECT count(*) FROM SECTION WHERE INSTR_METHOD='Online'
--? average final score by course
SELECT avg(FINAL_PCT) FROM REGISTRATION JOIN SECTION USING(CRN) GROUP BY CRSE_TITLE
--? students on probation
SELECT count(*) FROM STUDENT WHERE ACAD_STANDING='Probation'
--? How many people flunked algebra?
SELECT count(*) FROM REGISTRATION JOIN SECTION USING(CRN) WHERE CRSE_TITLE='College Algebra' AND GRDE_CODE='F'
SELECT count(DISTINCT STU_ID) FROM REGISTRATION JOIN SECTION USING(CRN) WHERE CRSE_TITLE='College Algebra' AND GRDE_CODE='F'
--? Which professor is the toughest marker?
/*first*/ SELECT PRIMARY_INSTR FROM REGISTRATION JOIN SECTION USING(CRN) GROUP BY 1 ORDER BY avg(FINAL_PCT)
--? what's our average class size
SELECT count(*)/count(DISTINCT CRN) FROM REGISTRATION
SELECT count(*)/count(DISTINCT CRN) FROM REGISTRATION WHERE GRDE_CODE<>'W'
--? Which class gets dropped most?
/*first*/ SELECT CRSE_TITLE FROM REGISTRATION JOIN SECTION USING(CRN) GROUP BY 1 ORDER BY sum((GRDE_CODE='W')::INT) DESC
/*first*/ SELECT CRSE_TITLE FROM REGISTRATION JOIN SECTION USING(CRN) GROUP BY 1 ORDER BY avg((GRDE_CODE='W')::INT) DESC
--? withdrawal rate by department
SELECT avg((GRDE_CODE='W')::INT) FROM REGISTRATION JOIN SECTION USING(CRN) GROUP BY DEPT_DESC
--? What percent of our students are first generation?
/*among*/ SELECT avg((FIRST_GEN_IND='Y')::INT) FROM STUDENT
--? share of tuition from out-of-state students
/*among*/ SELECT sum(TUITION_CHG) FILTER(RESIDENCY_DESC='Out-of-State')/sum(TUITION_CHG) FROM REGISTRATION JOIN STUDENT USING(STU_ID)
--? registrations per semester
SELECT count(*) FROM REGISTRATION JOIN SECTION USING(CRN) GROUP BY TERM_DESC
--? Are scores lower online than in person?
/*among*/ SELECT avg(FINAL_PCT) FROM REGISTRATION JOIN SECTION USING(CRN) WHERE INSTR_METHOD<>'Hybrid' GROUP BY INSTR_METHOD
--? GPA Pell vs non-Pell
/*among*/ SELECT avg(CUM_GPA) FROM STUDENT GROUP BY PELL_IND
--? What's our most popular course?
/*first*/ SELECT CRSE_TITLE FROM REGISTRATION JOIN SECTION USING(CRN) GROUP BY 1 ORDER BY count(*) DESC
--? top 3 instructors by tuition revenue
SELECT PRIMARY_INSTR FROM REGISTRATION JOIN SECTION USING(CRN) GROUP BY 1 ORDER BY sum(TUITION_CHG) DESC LIMIT 3
--? total tuition Fall 2024 >> and the fall before?
SELECT sum(TUITION_CHG) FROM REGISTRATION JOIN SECTION USING(CRN) WHERE TERM_DESC='Fall 2023'
--? How many international students do we have? >> by gender
SELECT count(*) FROM STUDENT WHERE RESIDENCY_DESC='International' GROUP BY GENDER
--? average final score by course >> Spring 2025 only
SELECT avg(FINAL_PCT) FROM REGISTRATION JOIN SECTION USING(CRN) WHERE TERM_DESC='Spring 2025' GROUP BY CRSE_TITLE
--? What's our graduation rate?
--? enrollments by campus
