-- today: 2025-07-25
-- weight: 3
-- offers: false
CREATE TABLE enrolments AS SELECT 'P'||(100+i%220) PupilRef, ['Autumn 2024','Spring 2025','Summer 2025'][i//220+1] Term, 'Year '||num(i%220,'y',7,11) YearGroup, pick(i%220,'n',['Piano','Guitar','Violin','Drums','Flute']) Instrument, CASE Instrument WHEN 'Piano' THEN 'Mrs Adler' WHEN 'Guitar' THEN 'Mr Boyd' WHEN 'Drums' THEN 'Mr Boyd' ELSE 'Ms Chen' END Tutor, pick(i%220,'f',['Individual','Paired','Group']) LessonFormat, num(i,'b',9,12) LessonsBooked, pick(i,'m',[0,0,1,2,3]) LessonsMissed, LessonsBooked-LessonsMissed LessonsAttended, LessonsBooked*CASE LessonFormat WHEN 'Individual' THEN 18 WHEN 'Paired' THEN 11 ELSE 7 END TermFee, if(rnd(i%220,'u')<.18,TermFee/2,0) Bursary, if(rnd(i,'o')<.1,TermFee-Bursary,0) BalanceDue, if(rnd(i%220,'h')<.3,'Y','N') InstrumentLoan, if(rnd(i,'e')<.3,pick(i,'r',['Pass','Merit','Distinction','Fail']),NULL) ExamResult FROM range(660) t(i) WHERE rnd(i,'k')<.88;
--? How many pupils learn piano?
SELECT count(DISTINCT PupilRef) FROM enrolments WHERE Instrument='Piano'
SELECT count(*) FROM enrolments WHERE Instrument='Piano' AND Term='Summer 2025'
--? total fees for the summer term
SELECT sum(TermFee) FROM enrolments WHERE Term='Summer 2025'
--? lessons booked by tutor
SELECT sum(LessonsBooked) FROM enrolments GROUP BY Tutor
--? Total bursaries
SELECT sum(Bursary) FROM enrolments
--? how many distinctions
SELECT count(*) FROM enrolments WHERE ExamResult='Distinction'
--? Average fee for group lessons
SELECT avg(TermFee) FROM enrolments WHERE LessonFormat='Group'
--? missed lessons in Year 9
SELECT sum(LessonsMissed) FROM enrolments WHERE YearGroup='Year 9'
--? Fees by instrument
SELECT sum(TermFee) FROM enrolments GROUP BY Instrument
--? How much do parents still owe?
SELECT sum(BalanceDue) FROM enrolments
--? how many kids borrow an instrument from us
SELECT count(DISTINCT PupilRef) FROM enrolments WHERE InstrumentLoan='Y'
--? Which teacher is busiest?
/*first*/ SELECT Tutor FROM enrolments GROUP BY 1 ORDER BY sum(LessonsBooked) DESC
--? what do one-to-ones bring in?
SELECT sum(TermFee) FROM enrolments WHERE LessonFormat='Individual'
SELECT sum(TermFee-Bursary) FROM enrolments WHERE LessonFormat='Individual'
--? attendance rate
/*among*/ SELECT sum(LessonsAttended)/sum(LessonsBooked) FROM enrolments
/*among*/ SELECT avg(LessonsAttended/LessonsBooked) FROM enrolments
--? What share of exams were failed?
/*among*/ SELECT avg((ExamResult='Fail')::INT) FROM enrolments
--? bursaries as a percent of fees
/*among*/ SELECT sum(Bursary)/sum(TermFee) FROM enrolments
--? pupil numbers term by term
SELECT count(*) FROM enrolments GROUP BY Term
--? Were fees higher in spring than autumn?
/*among*/ SELECT sum(TermFee) FROM enrolments WHERE Term<>'Summer 2025' GROUP BY Term
--? violin vs flute lessons attended
/*among*/ SELECT sum(LessonsAttended) FROM enrolments WHERE Tutor='Ms Chen' GROUP BY Instrument
--? Which year group misses most lessons?
/*first*/ SELECT YearGroup FROM enrolments GROUP BY 1 ORDER BY sum(LessonsMissed) DESC
--? top 2 instruments by fees
SELECT Instrument FROM enrolments GROUP BY 1 ORDER BY sum(TermFee) DESC LIMIT 2
--? how many distinctions >> and merits?
SELECT count(*) FROM enrolments WHERE ExamResult='Merit'
--? Total bursaries >> by term
SELECT sum(Bursary) FROM enrolments GROUP BY Term
--? total fees for the summer term >> just Mr Boyd
SELECT sum(TermFee) FROM enrolments WHERE Term='Summer 2025' AND Tutor='Mr Boyd'
--? How many girls play drums?
--? what do we pay the tutors
