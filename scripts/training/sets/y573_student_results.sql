-- today: 2024-07-20
-- weight: 3
CREATE TABLE schools AS FROM (VALUES ('S1','Ashgrove','Urban'),('S2','Brookfield','Rural'),('S3','Kingsmead','Urban'),('S4','Westlake','Rural')) t(sch_cd,sch_nm,locale);
CREATE TABLE students AS SELECT 2000+i stu_no, 'S'||num(i,'s',1,4) sch_cd, pick(i,'g',['F','M']) sx, num(i,'y',9,12) yr_grp, pick(i,'p',['High school','Bachelor','Master']) par_edu, if(rnd(i,'f')<0.3,'Y','N') free_lunch, if(rnd(i,'t')<0.25,'Y','N') tutor, num(i,'h',0,20) stdy_hrs_wk, num(i,'a',0,24) abs_days, num(i,'m',25,78)+stdy_hrs_wk mth_scr, num(i,'r',35,98) rdg_scr, num(i,'c',30,99) sci_scr, if(mth_scr+rdg_scr+sci_scr>=165,'Pass','Fail') rslt FROM range(900) t(i);
--? average maths score by school
SELECT avg(mth_scr) FROM students JOIN schools USING(sch_cd) GROUP BY sch_nm
--? How many students failed?
SELECT count(*) FROM students JOIN schools USING(sch_cd) WHERE rslt='Fail'
--? students per year group
SELECT count(*) FROM students JOIN schools USING(sch_cd) GROUP BY yr_grp
--? average reading score for girls
SELECT avg(rdg_scr) FROM students JOIN schools USING(sch_cd) WHERE sx='F'
--? how many at Ashgrove get free lunch
SELECT count(*) FROM students JOIN schools USING(sch_cd) WHERE sch_nm='Ashgrove' AND free_lunch='Y'
--? total absence days in year 10
SELECT sum(abs_days) FROM students JOIN schools USING(sch_cd) WHERE yr_grp=10
--? How many scored over 90 in science?
SELECT count(*) FROM students JOIN schools USING(sch_cd) WHERE sci_scr>90
--? How much time do kids spend hitting the books?
SELECT avg(stdy_hrs_wk) FROM students JOIN schools USING(sch_cd)
--? where is skipping class worst
/*first*/ SELECT sch_nm FROM students JOIN schools USING(sch_cd) GROUP BY 1 ORDER BY avg(abs_days) DESC
/*first*/ SELECT sch_nm FROM students JOIN schools USING(sch_cd) GROUP BY 1 ORDER BY sum(abs_days) DESC
--? How many get private lessons?
SELECT count(*) FROM students JOIN schools USING(sch_cd) WHERE tutor='Y'
--? how many kids never missed a day
SELECT count(*) FROM students JOIN schools USING(sch_cd) WHERE abs_days=0
--? How many boys didn't make the grade?
SELECT count(*) FROM students JOIN schools USING(sch_cd) WHERE sx='M' AND rslt='Fail'
--? pass rate by school
SELECT avg((rslt='Pass')::INT) FROM students JOIN schools USING(sch_cd) GROUP BY sch_nm
--? What share of students are on free lunch?
/*among*/ SELECT avg((free_lunch='Y')::INT) FROM students JOIN schools USING(sch_cd)
--? percent of year 12 who failed
/*among*/ SELECT avg((rslt='Fail')::INT) FROM students JOIN schools USING(sch_cd) WHERE yr_grp=12
--? Do boys beat girls at maths?
/*among*/ SELECT avg(mth_scr) FROM students JOIN schools USING(sch_cd) GROUP BY sx
--? urban vs rural science scores
/*among*/ SELECT avg(sci_scr) FROM students JOIN schools USING(sch_cd) GROUP BY locale
--? Do tutored students read better?
/*among*/ SELECT avg(rdg_scr) FROM students JOIN schools USING(sch_cd) GROUP BY tutor
--? Which school has the best science average?
/*first*/ SELECT sch_nm FROM students JOIN schools USING(sch_cd) GROUP BY 1 ORDER BY avg(sci_scr) DESC
--? year group with the lowest pass rate
/*first*/ SELECT yr_grp FROM students JOIN schools USING(sch_cd) GROUP BY 1 ORDER BY avg((rslt='Pass')::INT)
--? average maths score by school >> and reading
SELECT avg(rdg_scr) FROM students JOIN schools USING(sch_cd) GROUP BY sch_nm
--? How many students failed? >> by parent education
SELECT count(*) FROM students JOIN schools USING(sch_cd) WHERE rslt='Fail' GROUP BY par_edu
--? average reading score for girls >> boys?
SELECT avg(rdg_scr) FROM students JOIN schools USING(sch_cd) WHERE sx='M'
--? average history score
--? Which teacher gets the best results?
